// The package's `kit` entry: all that a game needs besides its rules. The built-in ones use no more.
export { css, html, nothing, render, svg } from 'lit';

export * from './engine/authoring.js';

export { define } from './element/base/define.js';
export { defineGame, type GameClass } from './element/define-game.js';
export type { GameDefinition, Line, Standing, Stat, Summary } from './element/types/definition.js';
export type { GameElement } from './element/game-element.js';
export type { GameEventMap, Status } from './element/types/events.js';
export type { CustomEntry, Menu, MenuEntry } from './element/types/menu.js';
export type { HelpStep, Picture, PictureCell } from './element/types/picture.js';
export type { Texts, Words, Wording } from './element/types/words.js';

export type { Change, Report, Scene, SessionView, View, Tone } from './element/types/scene.js';
export { sideways } from './element/frame/styles/sideways.js';
export { tune } from './element/view/sound.js';
export { buildGrid, copyOf, create } from './element/view/grid.js';
export { CHEVRONS, icon, UNDO } from './element/view/icons.js';
export { motionOf } from './element/view/motion.js';
export { formatTime, renderStat, renderText } from './element/view/pieces.js';

export type { Input, PadButton, Player, Tool, PointerListener } from './element/types/input.js';
export { TAP_SLOP } from './element/input/follow-pointer.js';
export { keyName } from './element/base/key-names.js';
export { watchOtherFingers } from './element/input/other-fingers.js';
export { canScrollPast, listenToSwipes, type Direction } from './element/input/swipes.js';
