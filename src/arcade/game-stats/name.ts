import { gameClassOf } from '../../element/base/game-classes.js';
import type { Locale } from '../../element/base/locale.js';
import type { GameElement } from '../../element/game-element.js';
import { variantOn } from '../../element/view/share-text.js';
import { portOf } from '../find-games.js';

/** A game's name, and its size or mode as its own menus put it. */
export function nameOf(game: GameElement, locale: Locale): string {
  const statics = gameClassOf(game.localName);
  const port = portOf(game);
  const variant =
    statics && port
      ? variantOn(statics.definition, port, locale.wordingOf(statics.dictionaries))
      : [];
  return [game.getAttribute('aria-label') ?? game.displayName, ...variant].join(' · ');
}
