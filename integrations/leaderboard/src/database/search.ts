import { sql, type SqlBool } from 'kysely';
import { isPostgres } from './connect.js';
import type { Database } from './tables.js';

/** Whether a name holds this text in either case. The engines' own `lower` may know only ASCII. */
function nameHolds(database: Database, text: string) {
  const patternWith = (escape: (character: string) => string) =>
    [...text]
      .map((character) => {
        const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
        const letters = [...cases].filter((letter) => letter.length === character.length);
        return letters.length > 1 ? `[${letters.join('')}]` : escape(character);
      })
      .join('');
  if (isPostgres(database)) {
    const pattern = patternWith((character) => character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
    return sql<SqlBool>`scores.name ~ ${pattern}`;
  }
  const pattern = patternWith((character) => character.replace(/[*?[]/, '[$&]'));
  return sql<SqlBool>`scores.name glob ${`*${pattern}*`}`;
}

export interface Filter {
  board?: string;
  /** A part of a name, or a user's whole `sub`. */
  name?: string;
  before?: number;
  limit: number;
}

/** The newest entries first, each player's lesser ones too. */
export const listEntries = (database: Database, { board, name, before, limit }: Filter) =>
  database
    .selectFrom('scores')
    .innerJoin('boards', 'boards.id', 'scores.board')
    .select(['scores.id', 'boards.name as board', 'player', 'scores.name', 'score', 'time', 'at'])
    .select(['sub', 'undone'])
    .where('removed', '=', 0)
    .$if(!!board, (query) => query.where('boards.name', '=', board!))
    .$if(!!name, (query) =>
      query.where((where) => where.or([nameHolds(database, name!), where('sub', '=', name!)])),
    )
    .$if(!!before, (query) => query.where('scores.id', '<', before!))
    .orderBy('scores.id', 'desc')
    .limit(limit)
    .execute();
