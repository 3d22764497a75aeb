import { gameOf } from '../engine/replay-format.js';
import { openReplay } from '../engine/open-replay.js';
import { gameClassOf, type GameStatics } from './game-classes.js';
import { Tape } from './tape.js';
import { prepareFigures } from './wording.js';
/** A replay that is ready to watch. */
export interface Reel {
  readonly game: GameStatics;
  readonly tape: Tape;
}

/** Checks a replay by playing it through. Throws `ReplayError`. */
export function openReel(replay: string): Reel {
  const { rules, recording } = openReplay(replay, (tag) => gameClassOf(tag)?.definition.rules);
  const game = gameClassOf(rules.game)!;
  prepareFigures();
  return { game, tape: new Tape(rules, recording, game.definition.clock === 'frames') };
}

/**
 * If a replay's game has no script yet, asks the loader for it, calls `arrived` once it is there,
 * and returns true. Throws `ReplayError` for a newer format.
 */
export function awaitGameOf(replay: string, asker: Element, arrived: () => void): boolean {
  const tag = gameOf(replay);
  if (!tag.includes('-') || gameClassOf(tag) || customElements.get(tag)) return false;
  const need = new CustomEvent('tile-arcade-need', { detail: tag, bubbles: true, composed: true });
  (asker.isConnected ? asker : document).dispatchEvent(need);
  customElements.whenDefined(tag).then(arrived, () => {});
  return true;
}
