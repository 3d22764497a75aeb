import { gameOf } from '../../engine/replay-format.js';
import { openReplay } from '../../engine/open-replay.js';
import { gameClassOf, type GameStatics } from '../base/game-classes.js';
import { ReplayTimeline } from './replay-timeline.js';

/** A replay that is ready to watch. */
export interface WatchedReplay {
  readonly game: GameStatics;
  readonly timeline: ReplayTimeline;
}

/** Checks a replay by playing it through. Throws `ReplayError`. */
export function openForWatching(replay: string): WatchedReplay {
  const { rules, recording } = openReplay(replay, (tag) => gameClassOf(tag)?.definition.rules);
  const game = gameClassOf(rules.game)!;
  return {
    game,
    timeline: new ReplayTimeline(rules, recording, game.definition.clock === 'frames'),
  };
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
