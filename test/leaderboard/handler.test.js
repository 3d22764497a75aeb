import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import fc from 'fast-check';
import { DEFAULT_BOARDS } from 'tile-arcade-leaderboard';
import { createGame, verify } from '../../src/engine/index.ts';
import { allRules } from '../../src/games/rules.ts';
import { rules as blocksRules } from '../../src/games/tetris-board/rules/index.ts';
import { ADMIN, assertRefused, clientOf, pick, PICK_RULES } from './support/client.js';
import { DATABASES } from './support/databases.js';
import { openHandler } from './support/handler.js';
import { play } from './support/play.js';

const HOUR = 3_600_000;
const BOARDS = {
  ...DEFAULT_BOARDS,
  pick: { game: 'pick-score' },
  other: { game: 'pick-score' },
  goal: { game: 'pick-score', options: { scoreGoal: 10 } },
  daily: { game: 'pick-score', daily: { name: 'blog', timezone: 'Europe/Paris' } },
};

for (const [kind, start] of Object.entries(DATABASES)) {
  describe(kind, () => {
    let databases;
    before(async () => (databases = await start()));
    after(() => databases.close());

    const open = (t, options) => openHandler(t, databases, { boards: BOARDS, ...options });

    test('each default board ranks its game by what the replay really scored', async (t) => {
      const { ticket, send, get, clock } = await open(t);
      for (const board of Object.keys(DEFAULT_BOARDS)) {
        const issued = await ticket(board, 'secret');
        const { score, time, replay } = play(issued, 50);
        clock.now += time;
        const { status, body } = await send(board, issued, 'Ann', replay);
        assert.deepEqual([status, body], [201, { id: body.id, rank: 1, total: 1, score, time }]);
        const listed = (await get(`/boards/${board}/scores`)).body;
        const at = new Date(clock.now).toISOString();
        const sealed = board === 'daily-mines' && { sealed: true };
        const entry = { id: body.id, rank: 1, name: 'Ann', score, time, at, ...sealed };
        assert.deepEqual(listed, { total: 1, scores: [entry] });
        if (sealed) assert.equal(issued.options.fixedStart, true);
        else
          assert.deepEqual((await get(`/boards/${board}/scores/${body.id}/replay`)).body, {
            replay,
          });
      }
    });

    test('games by both versions of the rules share one list', async (t) => {
      const { ticket, send, get } = await open(t);
      const versions = [];
      for (const rules of [blocksRules.previous, blocksRules]) {
        const issued = await ticket('tetris-board', `secret ${rules.version}`);
        const game = createGame(rules, issued.options);
        while (game.status !== 'over') game.act({ type: 'drop' });
        assert.equal((await send('tetris-board', issued, 'Ann', game.replay)).status, 201);
        versions.push(game.replay.split('.')[2]);
      }
      assert.deepEqual(versions, ['1', '2']);
      assert.equal((await get('/boards/tetris-board/scores')).body.total, 2);
    });

    test('a score that does not count is refused, and leaves its ticket good', async (t) => {
      const { ticket, send, clock } = await open(t, { games: [PICK_RULES] });
      const issued = await ticket('game-2048', 'secret');
      const attempt = (replay, using = issued) => send('game-2048', using, 'Ann', replay);
      const changed = (options) => play({ ...issued, options: { ...issued.options, ...options } });
      const honest = play(issued, 10);
      const begun = createGame('game-2048', issued.options);
      honest.actions.slice(0, 5).forEach((action) => begun.act(action));

      assertRefused(await attempt('nonsense'), 422, 'malformed');
      assertRefused(await attempt(changed({ seed: 'mine' }).replay), 422, 'mismatch');
      assertRefused(await attempt(changed({ size: 3 }).replay), 422, 'mismatch');
      assertRefused(await attempt(begun.replay), 422, 'unfinished');
      begun.hint();
      begun.end();
      assertRefused(await attempt(begun.replay), 422, 'hinted');
      assertRefused(
        await attempt(honest.replay, { ticket: `A${issued.ticket}` }),
        400,
        'bad-ticket',
      );
      assertRefused(
        await attempt(honest.replay, await ticket('pick', 'secret')),
        400,
        'bad-ticket',
      );
      clock.now += honest.time - 1;
      assertRefused(await attempt(honest.replay), 422, 'too-soon');
      clock.now += 1;
      assert.equal((await attempt(honest.replay.replace(/.{60}/g, '$&\r\n'))).status, 201);
    });

    test('lists that are asked for together are each the right one, and up to date', async (t) => {
      const { score, list, get, clock } = await open(t);
      await score('pick', 'Ann', 9);
      clock.now += 24 * HOUR;
      await score('other', 'Cy', 1);
      const [, fresh] = await Promise.all([
        list('pick'),
        score('pick', 'Bob', 5).then(() => list('pick')),
      ]);
      assert.deepEqual(fresh, ['1 Ann 9', '2 Bob 5']);
      const queries = ['', 'period=day', 'limit=1', 'offset=1'].map((query) => list('pick', query));
      const own = (name) => get('/boards/pick/scores', { player: `secret of ${name}` });
      const ranks = ['Ann', 'Bob', 'Cy'].map(async (name) => (await own(name)).body.own?.rank);
      assert.deepEqual(await Promise.all([...queries, list('other'), ...ranks]), [
        fresh,
        ['1 Bob 5'],
        ['1 Ann 9'],
        ['2 Bob 5'],
        ['1 Cy 1'],
        1,
        2,
        undefined,
      ]);
    });

    test('a ticket is good for one score, and a repeat gets the same answer', async (t) => {
      const { ticket, send, score, list, clock } = await open(t);
      const issued = await ticket('pick', 'secret');
      const unused = await ticket('pick', 'secret');
      const first = await send('pick', issued, 'Ann', pick(issued, 5));
      await score('pick', 'Bob', 9);
      const repeat = await send('pick', issued, 'Ann', pick(issued, 5));
      assert.deepEqual([repeat.status, repeat.body], [201, first.body]);
      assertRefused(await send('pick', issued, 'Ann', pick(issued, 99)), 409, 'ticket-used');
      assert.deepEqual(await list('pick'), ['1 Bob 9', '2 Ann 5']);
      clock.now += 30 * 24 * HOUR + 1;
      assertRefused(await send('pick', unused, 'Ann', pick(unused, 5)), 410, 'ticket-expired');
    });

    test('a ticket says when it expires, and can be checked before its score is sent', async (t) => {
      const { ticket, send, ask, get, clock } = await open(t);
      const check = (board, { ticket }) =>
        ask('POST', `/boards/${board}/tickets/check`, { ticket });
      const [used, spare] = [await ticket('pick', 'a'), await ticket('pick', 'b')];
      const [daily, again] = [await ticket('daily', 'a'), await ticket('daily', 'a')];
      assert.equal(daily.expires, '2027-01-07T00:00:00.000Z');
      assert.deepEqual((await check('pick', used)).body, { expires: used.expires });
      assertRefused(await check('other', used), 400, 'bad-ticket');
      await send('pick', used, 'Ann', pick(used, 1));
      await send('daily', daily, 'Ann', pick(daily, 1));
      assertRefused(await check('pick', used), 409, 'ticket-used');
      assertRefused(await check('daily', again), 409, 'already-played');
      const [{ player }] = (await get('/admin/scores', ADMIN)).body.scores;
      await ask('PUT', `/admin/blocks/${player}`, undefined, ADMIN);
      assertRefused(await check('daily', again), 403, 'blocked');
      clock.now = Date.parse(spare.expires) - 1;
      assert.equal((await check('pick', spare)).status, 200);
      clock.now += 1;
      assertRefused(await check('pick', spare), 410, 'ticket-expired');
    });

    test('falling blocks are ranked in one list, by either version of the rules', async (t) => {
      const { ticket, send, get } = await open(t);
      const latest = allRules.find(({ game }) => game === 'tetris-board');
      for (const rules of [latest.previous, latest]) {
        const issued = await ticket('tetris-board', `version ${rules.version}`);
        const game = createGame(rules, issued.options);
        for (const type of ['start', 'drop']) game.act({ type });
        game.end();
        assert.equal(verify(game.replay).rules, rules.version);
        await send('tetris-board', issued, 'Ann', game.replay);
      }
      assert.equal((await get('/boards/tetris-board/scores')).body.total, 2);
    });

    test('a game that was played with undo is marked', async (t) => {
      const { ticket, send, get } = await open(t, { boards: { plain: { game: 'game-2048' } } });
      const issued = await ticket('plain', 'secret');
      const game = play(issued);
      game.act({ type: 'undo' });
      game.act(game.actions.at(-1));
      assert.equal((await send('plain', issued, 'Ann', game.replay)).body.undone, true);
      const { body } = await get('/boards/plain/scores', { player: 'secret' });
      assert.deepEqual([body.scores[0].undone, body.own.undone], [true, true]);
    });

    test('a page on another origin may send JSON, and can read how long to wait', async (t) => {
      const { ask, get } = await open(t, { requestsPerMinute: 1 });
      const origin = 'https://blog.example';
      const { headers } = await ask('OPTIONS', '/boards/pick/scores', undefined, { origin });
      assert.match(headers.get('access-control-allow-headers'), /authorization, content-type/);
      await get('/boards');
      const busy = await get('/boards', { origin });
      assertRefused(busy, 429, 'rate-limited');
      assert.match(busy.body.reason, /busy/);
      assert.ok(busy.headers.get('retry-after') > 0);
      assert.equal(busy.headers.get('access-control-expose-headers'), 'retry-after');
    });

    test('in a race only wins count, and the shortest is first', async (t) => {
      const { score, list } = await open(t);
      await score('goal', 'Slow', 500, 900);
      await score('goal', 'Quick', 10, 800);
      assertRefused(await score('goal', 'Short', 9, 1), 422, 'not-won');
      assert.deepEqual(await list('goal'), ['1 Quick 10', '2 Slow 500']);
    });

    test('days begin at midnight and weeks on Monday', async (t) => {
      const { score, list, clock } = await open(t, { timezone: 'Asia/Tokyo' });
      const on = (moment, points) => {
        clock.now = Date.parse(`${moment}+09:00`);
        return score('pick', 'Ann', points);
      };
      await on('2027-01-03T23:59', 30);
      await on('2027-01-04T00:00', 20);
      await on('2027-01-05T00:00', 10);
      assert.deepEqual(await list('pick', 'period='), ['1 Ann 30']);
      assert.deepEqual(await list('pick', 'period=Week'), ['1 Ann 20']);
      assert.deepEqual(await list('pick', 'period=day'), ['1 Ann 10']);
      assert.deepEqual(await list('pick', 'period=day&date=2027-01-04'), ['1 Ann 20']);
      assert.deepEqual(await list('pick', 'period=day&date=2027-01-02'), []);
    });

    test('ranks, totals and pages agree with a plain sort, through removals too', async (t) => {
      const { score, get, ask } = await open(t);
      const points = fc.oneof(fc.nat(3), fc.integer({ min: 1000, max: 1100 }), fc.nat(999_999));
      const step = fc.record({ player: fc.nat(24), points, time: fc.nat(2), undo: fc.nat(5) });
      let kept = [];
      const order = (one, other) =>
        other.score - one.score || one.time - other.time || one.id - other.id;
      const bestsOf = (entries) =>
        entries
          .toSorted(order)
          .filter((entry, at, all) => all.findIndex(({ name }) => name === entry.name) === at);

      for (const { player, points, time, undo } of fc.sample(step, { seed: 7, numRuns: 150 })) {
        const name = `P${player}`;
        const { body } = await score('pick', name, points, time);
        const entry = { id: body.id, name, score: points, time };
        const field = bestsOf([...kept.filter((other) => other.name !== name), entry]);
        assert.deepEqual([body.rank, body.total], [field.indexOf(entry) + 1, field.length]);
        kept.push(entry);
        if (!undo) {
          const { id } = kept[points % kept.length];
          await ask('DELETE', `/boards/pick/scores/${id}`, undefined, ADMIN);
          kept = kept.filter((other) => other.id !== id);
        }
        const bests = bestsOf(kept);
        const query = `period=${['all', 'week', 'day'][time]}&limit=7&offset=${player}`;
        const page = (await get(`/boards/pick/scores?${query}`, { player: `secret of ${name}` }))
          .body;
        const places = bests.map(({ id }, at) => [id, at + 1]);
        assert.equal(page.total, bests.length);
        assert.deepEqual(
          page.scores.map(({ id, rank }) => [id, rank]),
          places.slice(player, player + 7),
        );
        assert.equal(page.own?.rank ?? 0, bests.findIndex((best) => best.name === name) + 1);
      }
    });

    test('a daily board takes one score a day, and hides replays until midnight', async (t) => {
      const { ticket, send, score, get, list, clock } = await open(t);
      clock.now = Date.parse('2027-01-06T23:30+01:00');
      const [late, tooLate] = [await ticket('daily', 'late'), await ticket('daily', 'later')];
      assert.equal(late.options.seed, 'blog:2027-01-06');
      const { id } = (await score('daily', 'Ann', 5)).body;
      assertRefused(await score('daily', 'Ann', 9), 409, 'already-played');
      assertRefused(await get(`/boards/daily/scores/${id}/replay`), 403, 'sealed');

      clock.now += HOUR;
      assert.equal((await get(`/boards/daily/scores/${id}/replay`)).status, 200);
      assert.equal((await send('daily', late, 'Bob', pick(late, 7))).body.total, 2);
      assert.equal((await score('daily', 'Ann', 1)).body.total, 1);
      assert.deepEqual(await list('daily', 'period=day'), ['1 Ann 1']);
      assert.deepEqual(await list('daily'), ['1 Bob 7', '2 Ann 5']);
      clock.now += HOUR;
      assertRefused(await send('daily', tooLate, 'Cy', pick(tooLate, 7)), 410, 'ticket-expired');
      assert.equal((await ticket('daily-mines', 'any')).options.seed, '2027-01-07');
    });

    test('names in any script stay text, without control and direction characters', async (t) => {
      const { ticket, send, list } = await open(t);
      const named = async (name) => {
        const issued = await ticket('pick', name || 'nobody');
        return send('pick', issued, name, pick(issued, 1));
      };
      const family = '👨‍👩‍👧';
      const kept = ['小明', 'می‌خواهم', family.repeat(24), '<b>"x"</b>', "'; --", '007'];
      const tidied = { ' A\0n\u202en\n': 'Ann', 'e\u0301\u3000 f\u2067\ud800': 'é f' };
      for (const name of [...kept, ...Object.keys(tidied)]) await named(name);
      const expected = [...kept, ...Object.values(tidied)];
      assert.deepEqual(
        await list('pick'),
        expected.map((name, at) => `${at + 1} ${name} 1`),
      );
      for (const name of ['', ' \u200f\u3164', 'x'.repeat(25)]) {
        assertRefused(await named(name), 400, 'bad-name');
      }
    });

    test('bad and oversized requests are refused with their cause', async (t) => {
      const { ask, get, score } = await open(t);
      for (const body of ['{', 'null', '', { player: 5 }, { player: 'x'.repeat(201) }]) {
        assertRefused(await ask('POST', '/boards/pick/tickets', body), 400, 'bad-request');
      }
      for (const query of [
        'limit=101',
        'limit=0',
        'offset=10001',
        'period=year',
        'date=2027-02-30',
      ]) {
        const answer = await get(`/boards/pick/scores?${query}`);
        assertRefused(answer, 400, 'bad-request');
        assert.ok(answer.body.reason.startsWith(query.split('=')[0]));
      }
      assertRefused(
        await ask('POST', '/boards/pick/scores', 'x'.repeat(262_145)),
        413,
        'too-large',
      );
      assertRefused(await get('/boards/constructor/scores'), 404, 'no-board');
      assertRefused(await get('/elsewhere'), 404, 'not-found');
      const { id } = (await score('pick', 'Ann', 1)).body;
      for (const path of [`other/scores/${id}`, 'pick/scores/x', 'pick/scores/99999999999999']) {
        assertRefused(await get(`/boards/${path}/replay`), 404, 'no-score');
      }
    });

    test('any page may read, and only listed origins and its own may write', async (t) => {
      const { ask, get } = await open(t);
      const from = (origin) => ask('POST', '/boards/pick/tickets', { player: 'a' }, { origin });
      const listed = await from('https://blog.example');
      assert.equal(listed.status, 201);
      assert.equal(listed.headers.get('access-control-allow-origin'), 'https://blog.example');
      assert.equal((await from('http://scores.test')).status, 201);
      for (const origin of ['http://blog.example', 'https://blog.example.org', 'null']) {
        assertRefused(await from(origin), 403, 'bad-origin');
      }
      const read = await get('/boards/pick/scores', { origin: 'https://other.example' });
      assert.equal(read.headers.get('access-control-allow-origin'), '*');
    });

    test('the owner can list, remove and block entries', async (t) => {
      const { ticket, send, score, ask, get, list } = await open(t);
      const admin = (method, path) => ask(method, path, undefined, ADMIN);
      await score('pick', 'Ann', 3);
      await score('other', 'Ann', 4);
      await score('pick', 'Bob', 5);
      const [issued, spare] = [
        await ticket('pick', 'secret of Ann'),
        await ticket('pick', 'secret of Ann'),
      ];
      const { id } = (await send('pick', issued, 'Ann', pick(issued, 9))).body;
      const path = `/boards/pick/scores/${id}`;

      assertRefused(await ask('DELETE', path), 401, 'bad-token');
      assertRefused(await get('/admin/scores', { authorization: 'Bearer x' }), 401, 'bad-token');
      const { scores } = (await admin('GET', '/admin/scores?board=pick')).body;
      assert.deepEqual(
        scores.map(({ score }) => score),
        [9, 5, 3],
      );
      assert.equal(
        (await admin('GET', `/admin/scores?before=${id}&limit=1`)).body.scores[0].name,
        'Bob',
      );

      assert.equal((await admin('DELETE', path)).status, 204);
      assert.deepEqual(await list('pick'), ['1 Bob 5', '2 Ann 3']);
      assertRefused(await get(`${path}/replay`), 404, 'no-score');
      assertRefused(await send('pick', issued, 'Ann', pick(issued, 9)), 409, 'ticket-used');

      const block = `/admin/blocks/${scores[0].player}`;
      assert.equal((await admin('PUT', block)).status, 204);
      assert.deepEqual([await list('pick'), await list('other')], [['1 Bob 5'], []]);
      assert.deepEqual(
        (await admin('GET', '/admin/blocks')).body.blocks.map(({ name }) => name),
        ['Ann'],
      );
      assertRefused(await send('pick', spare, 'Eve', pick(spare, 9)), 403, 'blocked');
      assertRefused(
        await ask('POST', '/boards/pick/tickets', { player: 'secret of Ann' }),
        403,
        'blocked',
      );
      assertRefused(await admin('PUT', '/admin/blocks/nobody'), 404, 'no-player');
      await admin('DELETE', block);
      assert.equal((await score('pick', 'Ann', 1)).status, 201);
    });

    test('with no admin token, nothing can be deleted', async (t) => {
      const { score, ask, list } = await open(t, { adminToken: ' ' });
      const { id } = (await score('pick', 'Ann', 3)).body;
      for (const authorization of ['', 'Bearer ', 'Bearer undefined']) {
        const answer = await ask('DELETE', `/boards/pick/scores/${id}`, undefined, {
          authorization,
        });
        assertRefused(answer, 403, 'no-admin');
      }
      assert.deepEqual(await list('pick'), ['1 Ann 3']);
    });

    test('no ticket, secret or address is stored', async (t) => {
      const { server, database } = await open(t);
      const address = '203.0.113.9';
      const { ticket, score } = clientOf('http://scores.test', (request) =>
        server.fetch(request, { address }),
      );
      const tables = ['keys', 'boards', 'scores', 'bests', 'bands', 'blocks'];
      async function dump() {
        const rows = [];
        for (const table of tables)
          rows.push(await databases.query(database, `select * from ${table}`));
        return JSON.stringify(rows);
      }
      const before = await dump();
      await ticket('pick', 'idle');
      assert.equal(await dump(), before);
      await score('pick', 'Ann', 3);
      assert.match(await dump(), /"Ann"/);
      assert.doesNotMatch(await dump(), /secret of|203\.0/);
    });

    test('rate limits go by the address that the trusted proxies saw', async (t) => {
      const statuses = async (proxies, ...chains) => {
        const { get } = await open(t, { requestsPerMinute: 1, proxies });
        const answers = [];
        for (const chain of chains)
          answers.push(await get('/boards', { 'x-forwarded-for': chain }));
        assert.equal((await get('/health')).status, 200);
        assert.ok(answers[1].headers.get('retry-after') > 0);
        return answers.map(({ status }) => status);
      };
      assert.deepEqual(await statuses(0, '192.0.2.1', '192.0.2.2'), [200, 429]);
      assert.deepEqual(
        await statuses(1, '192.0.2.1', '192.0.2.9, 192.0.2.1:80', '192.0.2.2'),
        [200, 429, 200],
      );
      assert.deepEqual(
        await statuses(
          2,
          '2001:db8::1, 10.0.0.1',
          '[2001:db8::2]:80, 10.0.0.2',
          '2001:db8:1::1, 10.0.0.1',
        ),
        [200, 429, 200],
      );
    });

    test('other options start a new list, and the old one comes back with the old options', async (t) => {
      const { score, database } = await open(t);
      await score('pick', 'Ann', 3);
      const withOptions = (options) =>
        open(t, { database, boards: { pick: { game: 'pick-score', options } } });
      assert.deepEqual(await (await withOptions({ timeLimit: 60 })).list('pick'), []);
      assert.deepEqual(await (await withOptions({ timeLimit: null })).list('pick'), ['1 Ann 3']);
    });

    test('a database that a newer release has migrated is left alone', async (t) => {
      const { database } = await open(t);
      await databases.query(database, 'update leaderboard_version set version = 999 returning 1');
      await assert.rejects(open(t, { database }), /newer release/);
    });

    test('it can be mounted under a path, with its page', async (t) => {
      const { get } = await open(t, { basePath: '/games/top/' });
      assert.match((await get('/games/top?board=x')).body, /<base href=".\/top\/"/);
      assert.equal((await get('/games/top/boards/pick/scores/')).status, 200);
      const page = (await get('/games/top/?board=daily-mines')).body;
      assert.match(
        page,
        /<game-leaderboard\s+src="boards\/daily-mines"[^]*<game-daily[^]*<mine-field/,
      );
      assert.match((await get('/games/top/tile-arcade.js')).body, /mine-field/);
      assert.equal((await get('/boards')).status, 404);
    });
  });
}
