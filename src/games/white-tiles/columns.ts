import type { Scene, SessionView } from '../../kit.js';
import type { WhiteTilesOptions } from './rules/options.js';
import { COLUMNS } from './rules/rows.js';
import type { Strip, WhiteTilesState } from './rules/strip.js';

export const COLUMN_COMMANDS = COLUMNS.map((col) => `column-${col + 1}`);

/** The first key of each column, as its cap shows it. */
export const columnKeysOf = ({ keysOf }: Pick<Scene, 'keysOf'>): string[] =>
  COLUMN_COMMANDS.map((command) => keysOf(command)[0] ?? '');

export const isUnplayed = (name: string): boolean => ['start', 'black', 'hold'].includes(name);

/** The lowest row in view that has a tile to play. */
export const nextRowOf = ({
  state,
}: SessionView<WhiteTilesOptions, Strip>): WhiteTilesState['rows'][number] | undefined =>
  state.rows.find(({ tiles }) => tiles.some(isUnplayed));
