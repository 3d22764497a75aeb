import { FULL, isFromLater, KEPT_GAMES } from '../element/storage/eviction.js';
import { isNewer } from '../element/storage/record.js';
import type { SavedGame } from '../element/storage/saved-game.js';
import { createSave, headingOf, removeSave, SAVE_VERSION } from '../element/storage/saves.js';
import { readNumbers } from '../engine/varint.js';
import { DataError } from './file.js';
import type { Transaction } from './transaction.js';
import { wholeSaves } from './whole-saves.js';

const isSameGame = ({ setup: one }: SavedGame, { setup: other }: SavedGame): boolean =>
  one.startedAt === other.startedAt && one.options.seed === other.options.seed;

const lengthOf = ({ log }: SavedGame): number => readNumbers(log)?.length ?? 0;

/** A game in play beats one that is not, and of two the longer. Of two others the newer stays. */
function replaces(theirs: SavedGame, ours: SavedGame): boolean {
  const areBothInPlay = theirs.progress.inPlay && ours.progress.inPlay;
  if (areBothInPlay || isSameGame(theirs, ours)) return lengthOf(theirs) > lengthOf(ours);
  if (theirs.progress.inPlay || ours.progress.inPlay) return theirs.progress.inPlay;
  return !!theirs.log && (!ours.log || theirs.savedAt > ours.savedAt);
}

/** Those in play first, and of each kind the newest first. */
const byWorth = ([, one]: [string, SavedGame], [, other]: [string, SavedGame]): number =>
  +other.progress.inPlay - +one.progress.inPlay || other.savedAt - one.savedAt;

/** Takes a file's saves into a browser's, and never drops a game in play to make room. */
export class SaveImporter {
  readonly #storage: Transaction;
  readonly #ours: Map<string, SavedGame>;
  /** The names of the saves that may go, the first to go last. */
  readonly #spare: string[];

  constructor(storage: Transaction) {
    this.#storage = storage;
    this.#ours = wholeSaves(storage);
    this.#spare = [...this.#ours]
      .sort(byWorth)
      .filter(([name, { progress }]) => !progress.inPlay && !isFromLater(storage, name))
      .map(([name]) => name);
  }

  /** Removes finished games until `size` more characters fit, and returns whether they do. */
  makeRoom(size: number): boolean {
    while (this.#storage.used + size > FULL && this.#spare.length) {
      const name = this.#spare.pop()!;
      if (this.#ours.get(name)!.progress.inPlay) continue;
      removeSave(this.#storage, name);
      this.#ours.delete(name);
    }
    return this.#storage.used + size <= FULL;
  }

  /** Says of each save whether it was taken. One that the browser has already is not listed. */
  takeAll(saves: [name: string, game: SavedGame][]): Map<string, boolean> {
    const taken = new Map<string, boolean>();
    for (const [name, game] of saves.sort(byWorth)) {
      const ours = this.#ours.get(name);
      if (!ours || replaces(game, ours)) taken.set(name, this.#take(name, game, ours));
      else if (game.log && !isSameGame(game, ours)) taken.set(name, false);
    }
    return taken;
  }

  #take(name: string, game: SavedGame, ours?: SavedGame): boolean {
    const storage = this.#storage;
    const size = JSON.stringify(game).length;
    if (isNewer(headingOf(storage, name), SAVE_VERSION)) return false;
    const hasRoom = game.progress.inPlay
      ? this.makeRoom(size)
      : (!!ours || this.#ours.size < KEPT_GAMES) && storage.used + size <= FULL;
    if (!hasRoom) return false;
    if (!createSave(storage, name, game)) throw new DataError('no-room');
    this.#ours.set(name, game);
    return true;
  }
}
