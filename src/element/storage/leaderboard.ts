import type { GivenValues } from '../types/settings.js';
import type { Stored, StoredRecord } from './record.js';

/** What kind of leaderboard it is. */
export interface Board {
  game: string;
  ranking: 'score' | 'time';
  daily: { name: string; timezone: string } | null;
  serverClock?: true;
}

/** Who this browser is to one server. */
export interface Identity {
  secret: string;
  name: string;
  /** The site's user who was last signed in here, if one was. */
  account: string;
}

/** What has become of the game that a ticket is for. */
export type TicketProgress = 'fresh' | 'begun' | 'entered' | 'withheld';

/** The ticket of the game on the board, and what is known of its leaderboard. */
export interface HeldTicket {
  board: Board;
  /** The leaderboard's options, once the game has been given them. */
  options: GivenValues;
  ticket: string;
  seed: string;
  /** An ISO time. */
  expires: string;
  progress: TicketProgress;
}

/** A result that waits for a name or for the server. */
export interface WaitingResult {
  /** A daily puzzle can be finished before its ticket has come. */
  ticket?: string;
  replay: string;
  at: number;
  /** Its ticket may have come after the game began, so the server may ask it to wait. */
  late?: boolean;
  /** Higher is better: the score, or the time below zero. */
  merit?: number;
  /** The page hears of it when the result is ranked. */
  gameId?: string;
}

export const LEADERBOARD_KEYS = {
  identity: 'leaderboard:player:',
  ticket: 'leaderboard:seat:',
  result: 'leaderboard:result:',
};

/** Any field may be missing, and a record with none is removed. */
const recordAt = <Fields>(key: string): StoredRecord<Partial<Fields>> => ({
  key,
  version: 1,
  read(stored: Stored<Fields>) {
    const fields = { ...stored };
    delete fields.version;
    return fields;
  },
  write: (fields) => (Object.keys(fields).length ? fields : undefined),
});

/** The server of a leaderboard's address. */
export const serverOf = (src: string): string => src.replace(/\/boards\/[^/]+$/, '');

/** Each server gets a secret of its own, so that it can't pose as the player to another. */
export const identityRecord = (server: string): StoredRecord<Partial<Identity>> =>
  recordAt(LEADERBOARD_KEYS.identity + server);

/** `name` is the leaderboard's address, and after a space the game's `storage-key` if it has one. */
export const ticketRecord = (name: string): StoredRecord<Partial<HeldTicket>> =>
  recordAt(LEADERBOARD_KEYS.ticket + name);

/** `name` is the leaderboard's address, a space, and the game's seed. */
export const waitingRecord = (name: string): StoredRecord<Partial<WaitingResult>> =>
  recordAt(LEADERBOARD_KEYS.result + name);
