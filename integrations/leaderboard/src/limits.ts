const HOUR = 3_600_000;

export const LIMITS = {
  bodyBytes: 256 * 1024,
  nameCharacters: 24,
  /** Also bounds a name whose few characters carry piles of accents. */
  nameCodeUnits: 200,
  pageSize: 100,
  pageOffset: 10_000,
  ticketMs: 30 * 24 * HOUR,
  /** How long after its midnight a daily puzzle that was begun in time may be handed in. */
  dailyGraceMs: HOUR,
  movesPerSecond: 40,
  /** Wrong admin tokens from one address in `guessingMs`. */
  guesses: 10,
  guessingMs: 5 * 60_000,
  waitingReplays: 200,
  replayMs: 10_000,
  databaseMs: 4000,
};
