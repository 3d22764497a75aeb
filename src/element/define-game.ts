import { ReactiveElement, type CSSResultGroup } from 'lit';
import type { OptionSpecs } from '../engine/options.js';
import type { BaseOptions, Play } from '../engine/rules.js';
import { checkDefinition } from './base/check-definition.js';
import { DEFINITION_VERSION, ownGames } from './base/game-classes.js';
import type { GameDefinition } from './types/definition.js';
import { GameElement } from './game-element.js';
import { settingsOf, sharedSettings } from './base/game-settings.js';
import type { GameSettings } from './types/settings.js';
import { translatable } from './base/languages.js';
import type { View } from './types/scene.js';
import { sharedWords } from './base/shared-words.js';
import type { Words } from './types/words.js';

/** A game's element class. Each option and setting is a property of its elements. */
export interface GameClass<Options extends BaseOptions, P extends Play, Extras> {
  new (): GameElement<P> & Omit<Options, keyof GameElement> & Extras;
  readonly settings: OptionSpecs<Options & GameSettings & Extras>;
  readonly dictionaries: readonly Words[];
  readonly styles: CSSResultGroup;
  readonly observedAttributes: string[];
}

/** Attributes of every HTML element, and the fields of a game's, which no prototype shows. */
const TAKEN =
  /^(id|class|style|lang|dir|title|hidden|slot|part|focus|blur|page|locale|appearance|styleSheets)$/;

/**
 * Whether an option of this name would hide something of the element. The rest of `HTMLElement` is
 * left out, so that a property which browsers add later never stops a game.
 */
const isReserved = (name: string): boolean =>
  TAKEN.test(name) ||
  name in sharedSettings({ keys: {} }) ||
  (name in GameElement.prototype && !(name in Object.getPrototypeOf(ReactiveElement.prototype)));

/** Makes the element class of a game, to register with `define` or to extend. It throws on a mistake. */
export function defineGame<
  Options extends BaseOptions,
  P extends Play,
  Extras = object,
  V extends View<P> = View<P>,
>(given: GameDefinition<Options, P, Extras, V>): GameClass<Options, P, Extras> {
  // The shared layer treats all games alike, and needs none of their types.
  const definition = given as unknown as GameDefinition;
  checkDefinition(definition, isReserved);
  class Game extends GameElement {
    static readonly definitionVersion = DEFINITION_VERSION;
    static override definition = definition;
    static override settings = settingsOf(definition);
    static override dictionaries = [
      sharedWords,
      { en: definition.rules.reasons },
      translatable(definition.rules.game, definition.words),
    ];
    static override styles = [GameElement.styles, definition.styles ?? []];
  }
  ownGames.set(definition.rules.game, Game);
  return Game as unknown as GameClass<Options, P, Extras>;
}
