import { createLeaderboard } from 'tile-arcade-leaderboard';
import { clientOf } from './client.js';
import { pickRules } from './pick-rules.js';

/** A server on a new database, whose clock stands at noon on a Wednesday. */
export async function openHandler(t, databases, options) {
  const clock = { now: Date.parse('2027-01-06T12:00Z') };
  const database = options.database ?? (await databases.create());
  const server = await createLeaderboard({
    database,
    games: [pickRules],
    origins: ['https://Blog.example/'],
    requestsPerMinute: 1e6,
    adminToken: 'sesame',
    now: () => clock.now,
    ...options,
  });
  t.after(() => server.close());
  const client = clientOf('http://scores.test', server.fetch, (ms) => (clock.now += ms));
  return { ...client, clock, database, server };
}
