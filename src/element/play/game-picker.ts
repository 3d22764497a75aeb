import { completeOptions } from '../../engine/game-options.js';
import { rulesAt, type BaseOptions } from '../../engine/rules.js';
import { offers, storageSettings } from '../base/game-settings.js';
import type { PageValues } from '../base/page-values.js';
import { readForgivingly, readSettings, type Settings } from '../base/settings.js';
import { isSamePlace, keyedPlace, type PagePlace, type Place } from '../storage/place.js';
import { SaveSlot } from '../storage/save-slot.js';
import { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import type { GameValues, GivenValues } from '../types/settings.js';
import type { AttemptKeeper } from './attempt-keeper.js';
import { optionsFor } from './menus.js';
import { Preferences } from './preferences.js';
import { Wrappers, type Plan } from './wrapper-rules.js';

/** Works out the game that an element shows, and the settings that it shows it with. */
export class GamePicker {
  readonly wrappers = new Wrappers();
  readonly preferences: Preferences;
  /** These three are what the last `pick` arrived at. */
  settings!: Settings<GameValues>;
  plan!: Plan;
  store!: Store;
  readonly #game: GameDefinition;
  readonly #page: PageValues<GameValues>;
  readonly #pagePlace: PagePlace;
  readonly #keeper: AttemptKeeper;
  readonly #written: () => void;
  readonly #stores = new Map<string | null, Store>();
  /** It is never written. */
  readonly #previews = new Store();
  #slot?: SaveSlot;

  constructor(
    game: GameDefinition,
    page: PageValues<GameValues>,
    pagePlace: PagePlace,
    keeper: AttemptKeeper,
    written: () => void,
  ) {
    this.preferences = new Preferences(game, page.specs);
    this.#game = game;
    this.#page = page;
    this.#pagePlace = pagePlace;
    this.#keeper = keeper;
    this.#written = written;
  }

  /** Whether `pick` would bring another game, though the page has written nothing. */
  get isBehind(): boolean {
    const keeper = this.#keeper;
    const { settings, plan } = this;
    const slot = this.#slotFor(this.#storeOfGames(plan), this.#placeFor(settings.values, plan));
    return keeper.isBehind(slot) || this.wrappers.areOutdated(keeper.attempt);
  }

  /** The one step. It says whether the attempt is now a new or a restored one. */
  pick(isGentle: boolean): 'restart' | 'restore' | undefined {
    const keeper = this.#keeper;
    const { rules } = this.#game;

    // The page's attributes.
    const { written, specs } = this.#page;
    const store = (this.store = this.#storeFor(written));

    // The wrappers' rules.
    let plan: Plan = { given: written };
    const { challengeSeed } = this.wrappers;
    for (const wrapper of this.wrappers) {
      const usable = this.#usable(plan.given);
      plan = wrapper.apply(plan, { usable, store, attempt: keeper.attempt, challengeSeed });
    }
    const settings = readSettings<GameValues>(specs, { ...plan.given, ...plan.deal });
    const { values, given, problems } = settings;
    if (plan.isFixed) values.omit = [...new Set([...values.omit, 'menu' as const])];

    // The player's choices, which are kept with the save.
    const [gamesStore, place] = [this.#storeOfGames(plan), this.#placeFor(values, plan)];
    const arrival = keeper.moveTo(gamesStore, place, this.#slotFor(gamesStore, place));
    const choices = offers(values, 'menu') ? keeper.choices : {};
    const withChoices = (usable: GivenValues): BaseOptions =>
      optionsFor(this.#game, usable, choices);
    const options = readForgivingly(withChoices, given, problems);

    // The save.
    const version = rulesAt(rules, plan.rival?.rules ?? rules.version)!;
    const cause = keeper.pick({ rules: version, options, isDealt: !!plan.deal }, arrival, isGentle);
    keeper.attempt.setManualClock(values.clock === 'manual');

    Object.assign(values, this.preferences.apply(store, settings), keeper.options);
    // The elements around the game borrow a theme that is given, whoever gave it.
    if (this.preferences.inEffect.theme) given.theme = values.theme;
    this.#page.warnOf(problems);
    this.settings = settings;
    this.plan = plan;
    return cause;
  }

  /** Lets go of a user's data that has been erased. Returns whether the game on the board is theirs. */
  forget(prefix: string): boolean {
    for (const [user, { storage }] of this.#stores) {
      if (storage.prefix === prefix) this.#stores.delete(user);
    }
    return this.store?.storage.prefix === prefix;
  }

  #storeOfGames({ puzzle }: Plan): Store {
    return puzzle?.kind === 'preview' ? this.#previews : this.store;
  }

  #storeFor(written: GivenValues): Store {
    const { user, storage } = readSettings<GameValues>(storageSettings, written).values;
    const store = this.#stores.get(user) ?? new Store(user, this.#written);
    this.#stores.set(user, store);
    store.isPersistent = storage;
    store.flush();
    return store;
  }

  #usable(given: GivenValues): GivenValues {
    const usable = readSettings(this.#page.specs, given).given;
    readForgivingly((options) => completeOptions(this.#game.rules, options), usable, []);
    return usable;
  }

  /** With storage off, only a daily puzzle has a place, as its player goes from day to day. */
  #placeFor({ storageKey }: GameValues, { puzzle }: Plan): Place | undefined {
    if (!this.store.isPersistent && !puzzle) return;
    return storageKey ? keyedPlace(storageKey) : this.#pagePlace.current;
  }

  /** The same slot for as long as the user and the place are the same. */
  #slotFor({ storage, isPersistent }: Store, place: Place | undefined): SaveSlot | undefined {
    if (!isPersistent || !place) return (this.#slot = undefined);
    const last = this.#slot;
    const isSame = last?.storage === storage && isSamePlace(place, last.place);
    return isSame ? last : (this.#slot = new SaveSlot(storage, this.#game.rules, place));
  }
}
