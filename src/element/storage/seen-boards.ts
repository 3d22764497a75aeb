import type { Stored, StoredRecord } from './record.js';

const KEPT_BOARDS = 1000;

/** The digests of boards, oldest first: one for each game that has shown a board's secrets. */
export const seenRecord: StoredRecord<string[]> = {
  key: 'seen',
  version: 1,
  read: ({ boards }: Stored<{ boards: string[] }>) => (Array.isArray(boards) ? boards : []),
  write: (boards) => ({ boards: boards.slice(-KEPT_BOARDS) }),
};

/** How many games have shown a board. */
export const timesSeen = (boards: string[], board: string): number =>
  boards.filter((other) => other === board).length;

/** A second game spoils the board for all, so more would only push other boards out. */
export const withSeen = (boards: string[], board: string): string[] =>
  timesSeen(boards, board) > 1 ? boards : [...boards, board];
