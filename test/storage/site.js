// A site's storage as browsers share it between tabs: each tab has a copy, its writes reach the
// site in order but late, and it hears of the others' writes later still.
import { AttemptKeeper } from '../../src/element/play/attempt-keeper.ts';
import { keyedPlace } from '../../src/element/storage/place.ts';
import { SaveSlot } from '../../src/element/storage/save-slot.ts';
import { Store } from '../../src/element/storage/store.ts';
import { completeOptions } from '../../src/engine/game-options.ts';
import { writeReplay } from '../../src/engine/replay-format.ts';
import { rules as rules2048 } from '../../src/games/game-2048/rules/index.ts';

export const GAME_2048 = { rules: rules2048, variant: ({ size }) => `${size}` };

/** Its own fields are the items, as with the real one. */
export class FakeStorage {
  #onWrite;

  /** `onWrite(key, text)` hears of each write first, and may throw. A removal has no text. */
  constructor(items = {}, onWrite) {
    Object.assign(this, items);
    this.#onWrite = onWrite;
  }

  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this.#onWrite?.(key, text);
    this[key] = text;
  }

  removeItem(key) {
    this.#onWrite?.(key);
    delete this[key];
  }
}

export function useStorage(storage = new FakeStorage()) {
  Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
  return storage;
}

export const characters = (storage) => Object.entries(storage).flat().join('').length;

function apply(storage, [key, text]) {
  if (text === undefined) delete storage[key];
  else storage[key] = text;
}

export class Site {
  items = {};
  /** Every write that has arrived, in order. */
  writes = [];
}

export class Connection {
  /** How many more writes work. After them `setItem` throws, or with `dies` nothing gets out. */
  writesLeft = Infinity;
  dies = false;
  #site;
  #unsent = [];
  #heard;

  constructor(site) {
    this.#site = site;
    this.#heard = site.writes.length;
    this.storage = new FakeStorage(site.items, (key, text) => {
      const works = this.writesLeft-- > 0 || (!this.dies && text === undefined);
      if (works) this.#unsent.push([key, text, this]);
      else if (!this.dies) throw new DOMException('Full', 'QuotaExceededError');
    });
  }

  /** Sends writes to the site, and calls `arrived` after each. */
  send(count, arrived) {
    for (const write of this.#unsent.splice(0, count)) {
      apply(this.#site.items, write);
      this.#site.writes.push(write);
      arrived();
    }
  }

  /** A key keeps this tab's own value until that write has come back. */
  hear(count) {
    const { writes } = this.#site;
    for (const write of writes.slice(this.#heard, this.#heard + count)) {
      const later = [...writes.slice(++this.#heard), ...this.#unsent];
      if (!later.some(([key, , by]) => key === write[0] && by === this)) apply(this.storage, write);
    }
  }
}

const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Drives an attempt's keeper as an element does. */
export class Player {
  /** The latest thing that the player would be told. */
  notice;
  #game;
  #given;

  constructor(given = {}, { game = GAME_2048, place = keyedPlace('shared') } = {}) {
    this.#game = game;
    this.#given = given;
    this.store = Object.assign(new Store(), { isPersistent: true });
    this.slot = new SaveSlot(this.store.storage, game.rules, place);
    this.keeper = new AttemptKeeper(game, {
      notice: (notice) => (this.notice = notice),
      quit() {},
    });
    this.cause = this.#pick(false);
  }

  get session() {
    return this.keeper.attempt.session;
  }

  get replay() {
    return writeReplay(this.session);
  }

  catchUp() {
    if (this.keeper.isBehind()) this.#pick(true);
    return this;
  }

  act(action) {
    if (!this.catchUp().session.act(action)) return false;
    this.keeper.attempt.update();
    this.keeper.save(true);
    return true;
  }

  /** Plays moves of 2048, each a while after the last, which makes for a long log. */
  move(count = 1, turn = 0) {
    for (let played = 0; played < count && !this.catchUp().session.over; turn++) {
      this.session.advance(1_000_000);
      if (this.act({ type: 'move', direction: DIRECTIONS[turn % 4] })) played++;
    }
    return this;
  }

  hint() {
    this.catchUp().session.markHinted();
    this.keeper.attempt.update();
    this.keeper.save(false);
  }

  #pick(isGentle) {
    const { rules } = this.#game;
    const arrival = this.keeper.moveTo(this.store, this.slot?.place, this.slot);
    const options = completeOptions(rules, { ...this.keeper.choices, ...this.#given });
    return this.keeper.pick({ rules, options }, arrival, isGentle);
  }
}
