import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Entrant } from '../../src/arcade/game-leaderboard/entrant.ts';

/** Gets a ticket only after the day's puzzle was played, and gives the replays that are then sent. */
async function enterLate(daily) {
  const sent = [];
  const game = {
    localName: 'game-2048',
    seed: '2027-01-01',
    status: 'over',
    ranking: 'score',
    replay: 'on the board',
  };
  const api = {
    ticket: async () => ({ ticket: 'T', game: game.localName, options: { seed: game.seed } }),
    async submit(ticket, name, replay) {
      sent.push(replay);
      return { rank: 1, total: 1 };
    },
  };
  const venue = { game, daily: () => daily, termsChanged() {}, changed() {}, ranked() {} };
  const entrant = new Entrant('/boards/daily', api, venue, { persistent: false, storageKey: '' });
  entrant.player.name = 'Ann';
  await entrant.catchUp();
  return { sent, progress: entrant.seat.record.progress };
}

test('a daily result that was too long for the history is sent from the board', async () => {
  assert.deepEqual(await enterLate({ result: { replay: null, won: false }, practice: false }), {
    sent: ['on the board'],
    progress: 'entered',
  });
});

test('a practice game is never sent in place of the daily result', async () => {
  const kept = await enterLate({ result: { replay: 'kept', won: false }, practice: true });
  assert.deepEqual(kept.sent, ['kept']);
  assert.deepEqual(await enterLate({ result: { replay: null, won: false }, practice: true }), {
    sent: [],
    progress: 'fresh',
  });
});
