import { html, nothing, type TemplateResult } from 'lit';
import { offers } from '../base/game-settings.js';
import { isTimed } from '../play/clock.js';
import * as icons from '../view/icons.js';
import { button, present, shareTool, type Labelled } from './buttons.js';
import type { Frame } from './frame-state.js';

/** Restart and the menu's button make four. */
const MOST_TOOLS = 2;

const soundTool = ({ scene: { settings }, commands }: Frame): Labelled | false =>
  offers(settings, 'sound') && {
    name: 'sound',
    icon: settings.sound ? icons.SOUND_ON : icons.SOUND_OFF,
    pressed: settings.sound,
    click: commands.toggleSound,
  };

/** The game's own buttons, and then those for what its rules and its clock allow. */
function toolsOf(frame: Frame): Labelled[] {
  const { game, scene, commands } = frame;
  const { session } = frame.attempt;
  const isCovered = frame.awaitsPlayer && session.status === 'ready';
  const isPaused = frame.awaitsPlayer && !isCovered;
  // They take the result's place once that is closed.
  const hasClosedResult = !frame.result && (session.status === 'over' || frame.attempt.facts.won);
  const share = hasClosedResult && shareTool(frame);
  return present<Labelled>(
    session.status === 'over' && share,
    ...frame.tools,
    game.showsSoundButton && soundTool(frame),
    session.play.hint &&
      offers(scene.settings, 'hint') && {
        name: 'hint',
        icon: icons.HINT,
        disabled: session.over || isCovered,
        click: commands.hint,
      },
    (game.clock === 'frames' || isTimed(game, session)) && {
      name: 'pause',
      label: scene.wording.text(isPaused ? 'resume' : 'pause'),
      icon: isPaused ? icons.PLAY : icons.PAUSE,
      disabled: session.status !== 'playing',
      click: commands.once(commands.togglePause),
    },
    session.status !== 'over' && share && { ...share, inMenu: true },
    hasClosedResult &&
      frame.hasOpenWin && {
        name: 'finish',
        icon: icons.FINISH,
        inMenu: true,
        click: commands.finish,
      },
  );
}

const helpTool = ({ scene, commands }: Frame): Labelled | false =>
  offers(scene.settings, 'help') && {
    name: 'help',
    icon: icons.HELP,
    click: () => commands.open({ kind: 'help' }),
  };

/** Shows a newcomer the help. In a full row it takes the place of a disabled tool, or of the last one. */
function addHelp(frame: Frame, shown: Labelled[], others: Labelled[]): void {
  const help = frame.isNewcomer && helpTool(frame);
  if (!help) return;
  const tool = { ...help, click: frame.commands.once(help.click) };
  if (shown.length > MOST_TOOLS) {
    const idle = shown[0].disabled ? 0 : MOST_TOOLS - 1;
    others.push(...shown.splice(idle, 1, tool));
  } else {
    shown.unshift(tool);
  }
}

function renderMore(frame: Frame, tools: Labelled[]): unknown {
  const { scene, commands } = frame;
  const { settings } = scene;
  const closing = (tool: Labelled): Labelled => ({
    ...tool,
    click: commands.once((event) => {
      commands.closePanel();
      tool.click(event);
    }),
  });
  const items = present<Labelled>(
    ...present(...tools, helpTool(frame)).map(closing),
    !frame.game.showsSoundButton && soundTool(frame),
    offers(settings, 'settings') &&
      closing({
        name: 'settings',
        icon: icons.SETTINGS,
        click: () => commands.open({ kind: 'settings' }),
      }),
    offers(settings, 'fullscreen') &&
      frame.mayFillScreen &&
      closing({
        name: 'fullscreen',
        icon: icons.FULLSCREEN,
        pressed: frame.isFullscreen,
        click: commands.toggleFullscreen,
      }),
  );
  if (!items.length) return nothing;
  const expanded = frame.panel?.kind === 'more';
  const toggle = (): void => (expanded ? commands.closePanel() : commands.open({ kind: 'more' }));
  return html`${button(frame, { name: 'more', icon: icons.MORE, expanded, click: toggle })}
    <div
      part="more"
      class="panel takes-focus"
      role="group"
      tabindex="-1"
      aria-label=${scene.wording.text('more')}
      ?hidden=${!expanded}
    >
      ${expanded ? items.map((item) => button(frame, { ...item, showsLabel: true })) : nothing}
    </div>`;
}

function messageOf({ game, scene, attempt, message, hidesBoard }: Frame): string {
  const { text } = scene.wording;
  const { unranked } = attempt;
  // A hint would tell of a board that is hidden.
  if (message && !(hidesBoard && message === scene.hint?.reason)) return text(...message);
  // A set board or a test clock is the page's doing, and the player has lost nothing by it.
  if (unranked && unranked !== 'board' && unranked !== 'clock') return text(`unranked-${unranked}`);
  const [key, values] = game.instructions?.(scene) ?? ['instructions'];
  return text([key, 'instructions'], values);
}

/** A line of help, and at most four buttons. The rest is behind the last of them. */
export function renderFooter(frame: Frame): TemplateResult {
  const tools = toolsOf(frame);
  const shown = tools.filter(({ inMenu }) => !inMenu).slice(0, MOST_TOOLS);
  const others = tools.filter((tool) => !shown.includes(tool));
  if (offers(frame.scene.settings, 'restart')) {
    const click = frame.commands.once(frame.commands.restart);
    shown.push({ name: 'restart', icon: icons.RESTART, click });
  }
  addHelp(frame, shown, others);
  return html`<div part="footer" class="footer">
    <p
      part="message"
      .textContent=${messageOf(frame)}
      @click=${frame.message && frame.commands.once(frame.commands.dismiss)}
    ></p>
    <slot name="toolbar"
      ><div part="toolbar">
        ${shown.map((tool) => button(frame, tool))}${renderMore(frame, others)}
      </div></slot
    >
  </div>`;
}
