// The package's `kit` entry: all that a game needs besides its rules. The built-in ones use no more.
export { css, html, nothing, render, svg } from 'lit';

export * from './engine/authoring.js';

export { define } from './element/define.js';
export { defineGame, type GameClass } from './element/define-game.js';
export type { GameDefinition, Stat, Summary } from './element/game-definition.js';
export type { GameElement } from './element/game-element.js';
export type { GameEventMap, Status } from './element/events.js';
export type { CustomEntry, Menu, MenuEntry } from './element/menus.js';
export type { Texts, Words } from './element/words.js';
export type { Wording } from './element/wording.js';

export type { Change, Report, Scene, SessionView, View } from './element/scene.js';
export { sideways } from './element/frame/styles/sideways.js';
export { tune, type Tone } from './element/sound.js';
export { buildGrid, copyOf, create } from './element/view/grid.js';
export { CHEVRONS, icon, UNDO } from './element/view/icons.js';
export { motionOf } from './element/view/motion.js';
export { formatTime, renderStat, renderText } from './element/view/pieces.js';

export type { Input, PadButton, Player, Tool } from './element/input/input.js';
export { TAP_SLOP, type PointerListener } from './element/input/follow-pointer.js';
export { keyName } from './element/input/key-bindings.js';
export { listenToSwipes, type Direction } from './element/input/swipes.js';
