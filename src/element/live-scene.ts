import type { Cabinet } from './cabinet.js';
import type { Player } from './input/input.js';
import type { Scene } from './scene.js';

/** What the view of a live game may see of its cabinet. */
export const sceneOf = (cabinet: Cabinet): Scene => ({
  live: true,
  get session() {
    return cabinet.runner.session;
  },
  get status() {
    return cabinet.runner.status;
  },
  get settings() {
    return cabinet.settings.values;
  },
  get wording() {
    return cabinet.locale.wording;
  },
  get hint() {
    return cabinet.hints.shown;
  },
  get reducedMotion() {
    return cabinet.appearance.reducedMotion;
  },
  get touch() {
    return cabinet.appearance.touch;
  },
  get hasMovedKeys() {
    return cabinet.keyboard.hasMovedKeys;
  },
  get layout() {
    return cabinet.runner.match.layout;
  },
  keepLayout: (layout) => (cabinet.runner.match.layout = layout),
  requestRender: () => cabinet.host.requestUpdate(),
  requestDrawing: () => cabinet.stage.requestDrawing(),
  drawSoon: (draw) => cabinet.trimmings.add(draw),
});

/** What an input may do with it. Actions go through the host, whose `act` a page may extend. */
export const playerOf = (cabinet: Cabinet): Player => ({
  scene: cabinet.scene,
  get hasFocus() {
    return cabinet.focus.isWithin;
  },
  act: (action) =>
    !cabinet.dialogs.panel && cabinet.backlog.collect(() => cabinet.host.act(action)),
  focus() {
    if (!cabinet.focus.isWithin) cabinet.focus.takeQuietly();
  },
  follow: (down, moved) => cabinet.gestures.follow(down, moved),
  say: (message) => cabinet.announcer.say(message),
  announce: (text) => cabinet.announcer.announce(text),
  confirm: (name, proceed) => cabinet.commands.confirm(name, proceed),
});
