import type { Phrase } from '../../engine/phrase.js';
import type { Look } from '../base/appearance.js';
import type { Attempt } from '../play/attempt.js';
import type { GameDefinition } from '../types/definition.js';
import type { PadButton, Tool } from '../types/input.js';
import type { Scene } from '../types/scene.js';
import type { GivenValues } from '../types/settings.js';
import type { Commands } from './commands.js';
import type { Panel, Question } from './dialogs.js';

/** All that the frame's templates may read, as it is at one render, and what they may ask for. */
export interface Frame {
  readonly game: GameDefinition;
  readonly scene: Scene;
  readonly attempt: Readonly<Attempt>;
  /** The settings that the page or a wrapper has set. */
  readonly given: GivenValues;
  readonly look: Look;
  /** The page has asked for the pad, which then shows without the other controls too. */
  readonly isPadAskedFor: boolean;
  /** Whether the page has put something of its own into a slot. */
  fills(slot: string): boolean;
  readonly isFullscreen: boolean;
  readonly mayFillScreen: boolean;
  /** The player has yet to make their first move in this game. */
  readonly isNewcomer: boolean;

  /** The game stands still until the player resumes it. */
  readonly awaitsPlayer: boolean;
  readonly hidesBoard: boolean;
  /** What a wrapper says on a board that it keeps covered until Start. */
  readonly coverText?: string;
  /** 3, 2 or 1 during a countdown, and otherwise 0. */
  readonly count: number;
  /** The game is won, and a wrapper waits for the player to finish it. */
  readonly hasOpenWin: boolean;

  /** Shown in place of the help. */
  readonly message?: Phrase;
  /** Lies over the header, unless it is empty. */
  readonly explanation: string;
  readonly panel?: Panel;
  readonly notice?: Question;
  readonly result?: 'over' | 'won';
  /** The result came about in front of the player, and was not restored. */
  readonly isFreshResult: boolean;
  /** The command that waits for its key in the settings. */
  readonly awaitedCommand?: string;
  /** The markup of the ways to copy a shared text, if any are on offer. */
  readonly shareOffer?: unknown;

  /** What the game's input offers. */
  readonly tools: readonly Tool[];
  readonly pad?: readonly (readonly PadButton[])[];
  readonly hasStart: boolean;

  readonly commands: Commands;
}
