import type { Rules } from '../../engine/rules.js';
import type { Session } from '../../engine/session.js';
import { isSamePlace, type Place } from '../storage/place.js';
import { SaveSlot } from '../storage/save-slot.js';
import type { Progress, Setup } from '../storage/saved-game.js';
import type { Store } from '../storage/store.js';
import type { Layout } from '../types/scene.js';

export interface LeftGame {
  readonly store: Store;
  readonly place: Place;
  readonly session: Session;
  readonly setup: Setup;
  readonly progress: Progress;
  readonly layout: Layout;
  /** The slot that owes it a save. A game that was left while storage was off has none yet. */
  slot?: SaveSlot;
}

/** The unsaved games at places that an element has left. Each waits for its player, or for storage. */
export class LeftGames {
  readonly #rules: Rules;
  #games: LeftGame[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  at(store: Store, place: Place | undefined): LeftGame | undefined {
    return this.#games.find((game) => game.store === store && isSamePlace(game.place, place));
  }

  add(game: LeftGame): void {
    this.delete(this.at(game.store, game.place));
    this.#games.push(game);
  }

  delete(game: LeftGame | undefined): void {
    this.#games = this.#games.filter((other) => other !== game);
  }

  /** Hands over all that storage will take. */
  flush(): void {
    this.#games = this.#games.filter((game) => !this.#save(game));
  }

  /** Returns whether the game needs no more keeping. */
  #save(game: LeftGame): boolean {
    const { store, place, session, setup, progress, layout } = game;
    if (!store.isPersistent) return false;
    if (!game.slot) {
      const slot = new SaveSlot(store.storage, this.#rules, place);
      // Storage that is merely switched on must not replace a game that has begun.
      if (slot.hasGameInPlay) return false;
      game.slot = slot;
    }
    // What has been saved there since then is newer.
    return game.slot.isBehind || game.slot.save(session, setup, progress, layout);
  }
}
