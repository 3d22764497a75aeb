// Turns settings into elements and scripts, as render.php and the Hugo shortcode do.
import type { Catalogue, Game, Hub, Target } from './catalogue.js';
import { findSetting, isHub, isOff, type Settings, type Texts } from './settings.js';

export interface Piece extends Settings {
  tag: string;
  children?: Piece[];
}

export interface Arrangement {
  /** The game within its wrappers, or the hub, and then what stands below. */
  pieces: Piece[];
  /** A game's script comes last, so that it starts with the right words and the right board. */
  files: string[];
}

export const languageFile = ({ languages }: Catalogue, lang: string): string | undefined =>
  languages.find(({ pattern }) => RegExp(pattern, 'i').test(lang.trim()))?.file;

const pieceOf = ({ tag, attributes }: Target, given: Texts, styles: Texts = {}): Piece => ({
  tag,
  attributes: Object.fromEntries(
    Object.entries(given)
      .filter(([name]) => name in attributes)
      .map(([name, value]) => [attributes[name], value]),
  ),
  styles,
});

function gamePiece(game: Game, { attributes, styles }: Settings): Piece {
  const own = Object.entries(attributes).filter(([name]) => !findSetting(game, name)?.extra);
  return { tag: game.tag, attributes: Object.fromEntries(own), styles };
}

/** The puzzles inherit the hub's styles. */
const hubPiece = (hub: Hub, { attributes, styles }: Settings): Piece => ({
  ...pieceOf(hub, attributes, styles),
  children: hub.puzzles
    .filter(({ tag }) => !isOff(attributes[tag]))
    .map((game) => ({ ...pieceOf(hub.daily, attributes), children: [pieceOf(game, attributes)] })),
});

/** `pageLanguage` counts where the settings have no `lang`. */
export function arrange(
  catalogue: Catalogue,
  game: Game,
  settings: Settings,
  pageLanguage = '',
): Arrangement {
  const { attributes, styles } = settings;
  const main = isHub(game) ? hubPiece(game, settings) : gamePiece(game, settings);
  const pieces = [main];
  const extras = catalogue.extras.filter(({ setting }) => setting in attributes);
  for (const extra of extras) {
    const piece = pieceOf(extra, attributes, { ...styles, ...extra.styles });
    if (extra.wraps) pieces[0] = { ...piece, children: [pieces[0]] };
    else pieces.push(piece);
  }

  const language = languageFile(catalogue, attributes.lang?.trim() || pageLanguage);
  const scripts = new Set([...extras, ...piecesIn(main)].map(({ tag }) => `${tag}.js`));
  return { pieces, files: language ? [language, ...scripts] : [...scripts] };
}

/** A piece and all that it holds, from the outside in. */
export const piecesIn = (piece: Piece): Piece[] => [
  piece,
  ...(piece.children ?? []).flatMap(piecesIn),
];
