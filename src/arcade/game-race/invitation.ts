import type { GameDefinition } from '../../element/types/definition.js';
import { openReplay } from '../../engine/open-replay.js';
import { gameOf, ReplayError } from '../../engine/replay-format.js';
import { Rival } from './rival.js';

/** What came of a replay that was offered as a rival. */
export interface Invitation {
  readonly replay: string;
  readonly rival?: Rival;
  /** The key of what to tell the player, if it can't be raced. */
  readonly fault?: string;
}

export function openInvitation(game: GameDefinition, replay: string): Invitation {
  try {
    const tag = gameOf(replay);
    if (tag.includes('-') && tag !== game.rules.game) return { replay, fault: 'race-other-game' };
    const opened = openReplay(replay, () => game.rules);
    return { replay, rival: new Rival(game, opened) };
  } catch (error) {
    const isNewer = error instanceof ReplayError && error.code === 'newer-version';
    return { replay, fault: isNewer ? 'link-newer' : 'link-damaged' };
  }
}
