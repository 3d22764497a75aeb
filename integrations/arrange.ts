// Turns settings into elements and scripts, as render.php and the Hugo shortcode do.
import type { Catalogue, Extra, Game } from './catalogue.js';
import { findSetting, type Settings } from './settings.js';

export interface Piece extends Settings {
  tag: string;
  children?: Piece[];
}

export interface Arrangement {
  /** The game within its wrappers, and then what stands below them. */
  pieces: Piece[];
  /** The game's script comes last, so that it starts with the right words and the right board. */
  files: string[];
}

export const languageFile = ({ languages }: Catalogue, lang: string): string | undefined =>
  languages.find(({ pattern }) => RegExp(pattern, 'i').test(lang.trim()))?.file;

/** `pageLanguage` counts where the settings have no `lang`. */
export function arrange(
  catalogue: Catalogue,
  game: Game,
  { attributes, styles }: Settings,
  pageLanguage = '',
): Arrangement {
  const given = Object.entries(attributes);
  const pieceOf = (extra: Extra): Piece => ({
    tag: extra.tag,
    attributes: Object.fromEntries(
      given
        .filter(([name]) => name in extra.attributes)
        .map(([name, value]) => [extra.attributes[name], value]),
    ),
    styles: { ...styles, ...extra.styles },
  });

  const own = given.filter(([name]) => !findSetting(game, name)?.extra);
  const pieces: Piece[] = [{ tag: game.tag, attributes: Object.fromEntries(own), styles }];
  const extras = catalogue.extras.filter(({ setting }) => setting in attributes);
  for (const extra of extras) {
    if (extra.wraps) pieces[0] = { ...pieceOf(extra), children: [pieces[0]] };
    else pieces.push(pieceOf(extra));
  }

  const language = languageFile(catalogue, attributes.lang?.trim() || pageLanguage);
  const scripts = [...extras, game].map(({ tag }) => `${tag}.js`);
  return { pieces, files: language ? [language, ...scripts] : scripts };
}

/** A piece and all that it holds, from the outside in. */
export const piecesIn = (piece: Piece): Piece[] => [
  piece,
  ...(piece.children ?? []).flatMap(piecesIn),
];
