import type { Rules } from '../../engine/rules.js';
import type { Session } from '../../engine/session.js';
import { writeNumbers } from '../../engine/varint.js';
import type { Layout } from '../types/scene.js';
import type { GivenValues } from '../types/settings.js';
import type { BrowserStorage } from './browser-storage.js';
import { digest } from './digest.js';
import { isFromLater, makeRoom } from './eviction.js';
import { readFirstSave, removeFirstSave } from './first-saves.js';
import type { Place } from './place.js';
import { parse } from './record.js';
import type { Progress, SavedGame, Setup } from './saved-game.js';
import {
  asideNames,
  bodyKey,
  bodyOf,
  createSave,
  extendSave,
  headingKey,
  headingOf,
  isInPlay,
  layoutKey,
  needsChunk,
  readSave,
  removeSave,
  type Cursor,
} from './saves.js';

/** The session that the slot holds, and how much of it is saved. */
interface Held {
  session: Session;
  /** The save that it lies in: the place's own, one that was set aside, or one of version 1. */
  name: string;
  logged: number;
  progress: string;
  cursor?: Cursor;
}

/** Takes a saved game and gives its session, or declines it. It throws if the game is damaged. */
type Opener = (saved: SavedGame) => Session | undefined;

export const saveName = (fullName: string, route = ''): string =>
  `${fullName.split(':', 1)[0]}:${digest(`${fullName}\n${route}`)}`;

/** One game's save at one place, which other tabs and elements may be writing too. */
export class SaveSlot {
  readonly storage: BrowserStorage;
  readonly place: Place;
  readonly #rules: Rules;
  readonly #name: string;
  /** Version 1 knew no routes, so its save opens on any of them, and stays where it is played. */
  readonly #firstName: string;
  /** The keys that any write to this save changes, with their texts as this slot last saw them. */
  #seen: [key: string, text?: string][] = [];
  #held?: Held;

  constructor(storage: BrowserStorage, rules: Rules, place: Place) {
    this.storage = storage;
    this.place = place;
    this.#rules = rules;
    this.#firstName = `${rules.game}:${place.name}`;
    this.#name = saveName(this.#firstName, place.route);
    this.#look();
  }

  /** Whether someone else has written since this slot last read or wrote. */
  get isBehind(): boolean {
    return this.#seen.some(([key, text]) => this.storage.read(key) !== text);
  }

  get hasSave(): boolean {
    return this.storage.read(headingKey(this.#name)) !== undefined;
  }

  get hasGameInPlay(): boolean {
    return isInPlay(this.storage, this.#name);
  }

  /** The player's choices in the save, unchecked. */
  get choices(): GivenValues | undefined {
    const { storage } = this;
    const { id } = headingOf(storage, this.#name);
    const first = (): Partial<Progress> => parse(storage.read(headingKey(this.#firstName)));
    return (id ? bodyOf(storage, id).progress : first())?.choices;
  }

  get layout(): Layout | undefined {
    const id = this.#held?.cursor?.id;
    const text = id && this.storage.read(layoutKey(id));
    return text ? parse<Layout>(text) : undefined;
  }

  /** It has a key of its own, so that a tab which only scrolls can never undo another's move. */
  saveLayout(layout: Layout): void {
    const id = this.#held?.cursor?.id;
    if (id && !this.isBehind && Object.keys(layout).length) {
      this.storage.write(layoutKey(id), JSON.stringify(layout));
    }
  }

  /**
   * Offers `open` the place's save, and then any older ones, until it takes one. Returns whether it
   * did, and throws if the first is damaged.
   */
  load(open: Opener): boolean {
    const { storage } = this;
    this.#look();
    this.#held = undefined;
    const [latest, ...older] = [this.#name, this.#firstName].filter(
      (name) => storage.read(headingKey(name)) !== undefined,
    );
    if (latest && this.#offer(latest, open)) return true;
    return [...asideNames(storage, this.#name), ...older].some((name) => {
      try {
        return this.#offer(name, open);
      } catch {
        return false;
      }
    });
  }

  /** Whether the save is that of this session, so that saving it would replace no other game. */
  holds(session: Session): boolean {
    return session === this.#held?.session && !this.isBehind;
  }

  /** Whether saving would change nothing but the time of the save. */
  isUpToDate(session: Session, progress: Progress): boolean {
    const { logged, progress: saved } = this.#held ?? {};
    return (
      this.holds(session) && logged === session.log.length && saved === JSON.stringify(progress)
    );
  }

  /** Saves a game, in the place of any other. Returns false if storage did not take it. */
  save(session: Session, setup: Setup, progress: Progress, layout: Layout): boolean {
    const { storage } = this;
    const held = this.#held;
    const from = this.holds(session) && held!.name === this.#name ? held!.cursor : undefined;
    if (!from && isFromLater(storage, this.#name, this.#rules)) return true;

    const log = writeNumbers(session.log.slice(from ? held!.logged : 0));
    const game = { setup, progress, log, savedAt: Date.now() };
    if (!from || needsChunk(from, log)) {
      const kept = [this.#name, held?.name ?? this.#name];
      makeRoom(storage, { size: JSON.stringify(game).length, kept, rules: this.#rules });
    }
    const cursor = from
      ? extendSave(storage, from, game)
      : createSave(storage, this.#name, game, this.#displacesGame(setup));
    if (!cursor) return false;
    this.#hold(session, this.#name, progress, cursor);
    if (from) {
      this.#seen[1][1] = storage.read(bodyKey(cursor.id));
    } else {
      if (held) this.#removeOlderSave(held, held.session === session);
      this.#look();
      this.saveLayout(layout);
    }
    return true;
  }

  /** The place has a game in play that this element never showed, so nobody has given it up. */
  #displacesGame({ startedAt }: Setup): boolean {
    const isOther = headingOf(this.storage, this.#name).startedAt !== startedAt;
    return this.#held?.name !== this.#name && isOther && this.hasGameInPlay;
  }

  #removeOlderSave({ name }: Held, hasMoved: boolean): void {
    if (name === this.#name) return;
    if (name !== this.#firstName) removeSave(this.storage, name);
    else if (hasMoved || !this.place.route) removeFirstSave(this.storage, name);
  }

  #offer(name: string, open: Opener): boolean {
    if (isFromLater(this.storage, name, this.#rules)) return false;
    const read = name === this.#firstName ? readFirstSave : readSave;
    const saved: SavedGame & { cursor?: Cursor } = read(this.storage, name);
    const session = open(saved);
    if (session) this.#hold(session, name, saved.progress, saved.cursor);
    return !!session;
  }

  #hold(session: Session, name: string, progress: Progress, cursor?: Cursor): void {
    const logged = session.log.length;
    this.#held = { session, name, logged, progress: JSON.stringify(progress), cursor };
  }

  #look(): void {
    const { id } = headingOf(this.storage, this.#name);
    const keys = [headingKey(this.#name), id ? bodyKey(id) : headingKey(this.#firstName)];
    this.#seen = keys.map((key) => [key, this.storage.read(key)]);
  }
}
