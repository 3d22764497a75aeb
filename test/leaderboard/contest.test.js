// What a contest needs of the server: honest times, users, dates, and the editor's routes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { ADMIN, assertRefused, clientOf, pick } from './support/client.js';
import { DATABASES } from './support/databases.js';
import { openHandler } from './support/handler.js';
import { codeOf } from './support/manual.js';
import { play } from './support/play.js';
import { bearer, scoreAs, sign, tokenOf, USER_SECRET } from './support/users.js';

const PICK = { game: 'pick-score' };
const TIMED = { ...PICK, options: { scoreGoal: 10 } };
const BOARDS = {
  pick: PICK,
  other: PICK,
  timed: TIMED,
  prize: { ...TIMED, serverClock: true },
  members: { ...PICK, guests: false },
  daily: { ...PICK, daily: true },
  mines: { game: 'mine-field', options: { difficulty: 'intermediate' } },
  march: { ...PICK, opens: '2027-03-01 9:00', closes: '2027-03-31' },
};
const SETTINGS = { boards: BOARDS, userSecret: USER_SECRET, timezone: 'Europe/Paris' };
const ANN = tokenOf('7', 'Ann');
const points = (count) => (issued) => pick(issued, count);

for (const [kind, start] of Object.entries(DATABASES)) {
  describe(kind, () => {
    let databases;
    before(async () => (databases = await start()));
    after(() => databases.close());
    const open = (t, options) => openHandler(t, databases, { ...SETTINGS, ...options });

    test('where time ranks, more than 40 moves a second are refused', async (t) => {
      const { ticket, send, score, clock } = await open(t);
      const issued = await ticket('mines', 'secret');
      clock.now += 60_000;
      const atPace = (ms) => send('mines', issued, 'Ann', play(issued, ms).replay);
      assertRefused(await atPace(0), 422, 'too-fast');
      assertRefused(await atPace(24), 422, 'too-fast');
      assert.equal((await atPace(25)).status, 201);
      assert.equal((await score('pick', 'Ann', 1, 0)).status, 201);
    });

    test("with serverClock the time runs from the ticket to the score's first arrival", async (t) => {
      const { ticket, send, score, get, list, clock } = await open(t);
      const issued = await ticket('prize', 'secret');
      clock.now += 9000;
      const first = await send('prize', issued, 'Paused', pick(issued, 10, 100));
      assert.equal(first.body.time, 9000);
      await score('prize', 'Steady', 10, 5000);
      assert.deepEqual(
        (await send('prize', issued, 'Paused', pick(issued, 10, 100))).body,
        first.body,
      );
      assert.deepEqual(await list('prize'), ['1 Steady 10', '2 Paused 10']);
      assert.equal((await get('/boards/prize')).body.serverClock, true);
    });

    test('of the settings of a contest, only serverClock starts a new list', async (t) => {
      const { score, database } = await open(t);
      await score('timed', 'Ann', 10, 500);
      const listWith = async (added) =>
        (await open(t, { database, boards: { timed: { ...TIMED, ...added } } })).list('timed');
      const contest = { guests: false, opens: '2027-01-01', closes: '2027-02-01' };
      assert.deepEqual(await listWith(contest), ['1 Ann 10']);
      assert.deepEqual(await listWith({ serverClock: true }), []);
    });

    test('a user is one player on every device, under the name in the token', async (t) => {
      const client = await open(t);
      const { get, list, score } = client;
      await scoreAs(client, ANN, 'pick', points(5));
      await scoreAs(client, tokenOf('7', 'Ann Lee'), 'pick', points(3));
      await score('pick', 'Ann', 4);
      assert.deepEqual(await list('pick'), ['1 Ann Lee 5', '2 Ann 4']);
      const { body } = await get('/boards/pick/scores', bearer(ANN));
      assert.equal(body.own.rank, 1);
      assert.doesNotMatch(JSON.stringify(body), /"sub"|"player"/);
      assert.equal((await get('/boards/pick/scores', { player: '7' })).body.own, undefined);
      for (const adminToken of ['sesame', 'open.the.door']) {
        assert.equal((await get('/boards/pick/scores', bearer(adminToken))).body.total, 2);
      }
      await scoreAs(client, ANN, 'daily', points(1));
      assertRefused(await scoreAs(client, ANN, 'daily', points(2)), 409, 'already-played');
    });

    test("a ticket is its holder's alone, and guests get none where only users rank", async (t) => {
      const client = await open(t);
      const { ask, ticket } = client;
      const sendAs = (headers, issued) => {
        const body = { ticket: issued.ticket, name: 'Guest', replay: pick(issued, 1) };
        return ask('POST', '/boards/pick/scores', body, headers);
      };
      const { body: anns } = await ask('POST', '/boards/pick/tickets', {}, bearer(ANN));
      assertRefused(await sendAs({}, anns), 401, 'sign-in-needed');
      assertRefused(await sendAs(bearer(tokenOf('8', 'Bob')), anns), 403, 'wrong-user');
      assertRefused(await sendAs(bearer(ANN), await ticket('pick', 'guest')), 403, 'wrong-user');
      assertRefused(await sendAs(bearer(tokenOf('7', 'Ann', 1)), anns), 401, 'token-expired');
      assert.equal((await sendAs(bearer(ANN), anns)).status, 201);
      const asGuest = await ask('POST', '/boards/members/tickets', { player: 'guest' });
      assertRefused(asGuest, 401, 'sign-in-needed');
      assert.equal((await scoreAs(client, ANN, 'members', points(1))).status, 201);
    });

    test('a contest takes scores between its dates, and then keeps its list', async (t) => {
      const { ask, get, ticket, send, list, clock } = await open(t);
      const { opens, closes } = (await get('/boards/march')).body;
      assert.deepEqual([opens, closes], ['2027-03-01T08:00:00.000Z', '2027-03-31T22:00:00.000Z']);
      const askForTicket = () => ask('POST', '/boards/march/tickets', { player: 'a' });
      clock.now = Date.parse(opens) - 1;
      assertRefused(await askForTicket(), 403, 'not-open');
      clock.now += 1;
      assert.equal((await askForTicket()).status, 201);
      clock.now = Date.parse(closes) - 1;
      const [inTime, late] = [await ticket('march', 'a'), await ticket('march', 'b')];
      assert.equal(late.expires, closes);
      const accepted = await send('march', inTime, 'Ann', pick(inTime, 1));
      clock.now += 1;
      assertRefused(await send('march', late, 'Bob', pick(late, 9)), 403, 'closed');
      assertRefused(await askForTicket(), 403, 'closed');
      assert.deepEqual((await send('march', inTime, 'Ann', pick(inTime, 1))).body, accepted.body);
      clock.now += 1e10;
      for (const period of ['all', 'week', 'day']) {
        assert.deepEqual(await list('march', `period=${period}`), ['1 Ann 1']);
      }
    });

    test('a player renames and removes all their entries, and nobody else’s', async (t) => {
      const { ask, score, list } = await open(t);
      for (const board of ['pick', 'daily']) await score(board, 'Ann', 5);
      await score('pick', 'Bob', 1);
      const asAnn = (method, body) =>
        ask(method, '/boards/other/player', body, { player: 'secret of Ann' });
      const lists = () => Promise.all([list('pick'), list('daily')]);
      assertRefused(await asAnn('PUT', { name: 'spam.com' }), 400, 'bad-name');
      assert.deepEqual((await asAnn('PUT', { name: ' Ann\tLee' })).body, { name: 'Ann Lee' });
      assert.deepEqual(await lists(), [['1 Ann Lee 5', '2 Bob 1'], ['1 Ann Lee 5']]);
      assertRefused(await ask('DELETE', '/boards/pick/player'), 400, 'bad-request');
      assert.equal((await asAnn('DELETE')).status, 204);
      assert.deepEqual(await lists(), [['1 Bob 1'], []]);
      assertRefused(await score('daily', 'Ann', 9), 409, 'already-played');
    });

    test("a score's place follows the other players' bests", async (t) => {
      const { score, get } = await open(t);
      const best = (await score('pick', 'Ann', 9)).body;
      const lesser = (await score('pick', 'Ann', 3)).body;
      const placeOf = async ({ id }) => (await get(`/boards/pick/scores/${id}`)).body;
      assert.deepEqual(await placeOf(lesser), { rank: 1, total: 1 });
      await score('pick', 'Bob', 5);
      assert.deepEqual(await placeOf(best), { rank: 1, total: 2 });
      assert.deepEqual(await placeOf(lesser), { rank: 2, total: 2 });
    });

    test('a block that follows a removal has the last name', async (t) => {
      const { ask, get, score } = await open(t);
      await score('pick', 'Ann', 5);
      const [{ id, player }] = (await get('/admin/scores', ADMIN)).body.scores;
      await ask('DELETE', `/admin/scores/${id}`, undefined, ADMIN);
      await ask('PUT', `/admin/blocks/${player}`, undefined, ADMIN);
      assert.equal((await get('/admin/blocks', ADMIN)).body.blocks[0].name, 'Ann');
    });

    test('the editor finds a part of a name in any case and script, or a user’s id', async (t) => {
      const client = await open(t);
      for (const name of ['Émile', 'Юля', '100% [a]*', 'a.c']) await client.score('pick', name, 1);
      await scoreAs(client, tokenOf('u42', 'abc'), 'other', points(1));
      const found = { éMI: ['Émile'], ЮЛ: ['Юля'], '% [A]*': ['100% [a]*'], 'a.c': ['a.c'] };
      for (const [typed, names] of Object.entries({ ...found, u42: ['abc'], _: [], '\\': [] })) {
        const { body } = await client.get(`/admin/scores?name=${encodeURIComponent(typed)}`, ADMIN);
        assert.deepEqual(
          body.scores.map(({ name }) => name),
          names,
        );
      }
    });

    test('the spreadsheet has the ranking, each user’s sub, and names that stay text', async (t) => {
      const client = await open(t);
      const cells = {
        小明: '小明',
        '=1+1': "'=1+1",
        '@sum': "'@sum",
        'a;=1': `"a;'=1"`,
        'Lee, "A"': '"Lee, ""A"""',
        '007': "'007",
        'May 5': "'May 5",
      };
      for (const name of Object.keys(cells)) await client.score('pick', name, 1);
      await scoreAs(client, ANN, 'pick', points(9));
      const download = (query, headers = ADMIN) =>
        client.server.fetch(
          new Request(`http://scores.test/admin/scores.csv?${query}`, { headers }),
        );
      const response = await download('board=pick&period=');
      assert.match(response.headers.get('content-disposition'), /pick-all\.csv/);
      const [head, first, ...rest] = `${Buffer.from(await response.arrayBuffer())}`.split('\r\n');
      assert.equal(head, '\ufeffrank,name,sub,score,time,undone,at,id,player');
      assert.match(first, /^1,Ann,7,9,0,,2027-01-06T12:00:00.000Z,8,u-/);
      assert.deepEqual(
        rest.map((line) => line.split(',,')[0]),
        [...Object.values(cells).map((cell, at) => `${at + 2},${cell}`), ''],
      );
      assert.match(await (await download('board=pick&separator=;')).text(), /\n1;Ann;7;/);
      assert.doesNotMatch(
        await (await download('board=pick&period=day&date=2020-01-01')).text(),
        /Ann/,
      );
      assert.equal((await download('board=pick', {})).status, 401);
      assert.equal((await download('board=none')).status, 404);
    });

    test('a spreadsheet of many equal scores has each player once, in order', async (t) => {
      const { score, get } = await open(t);
      const names = Array.from({ length: 1050 }, (_, at) => `P${at}`);
      for (let at = 0; at < names.length; at += 50) {
        await Promise.all(names.slice(at, at + 50).map((name) => score('pick', name, 1)));
      }
      const { body } = await get('/admin/scores.csv?board=pick', ADMIN);
      const rows = body
        .trim()
        .split('\r\n')
        .slice(1)
        .map((line) => line.split(','));
      assert.deepEqual(rows.map(([, name]) => name).sort(), names.sort());
      assert.equal(rows.at(-1)[0], '1050');
    });
  });
}

describe('on any database', () => {
  let databases;
  before(async () => (databases = await DATABASES.SQLite()));
  after(() => databases.close());
  const open = (t, options) => openHandler(t, databases, { ...SETTINGS, ...options });

  test('a bad token is refused with its cause', async (t) => {
    const client = await open(t);
    const good = { sub: '7', name: 'Ann', exp: 4e9 };
    for (const [token, cause] of [
      ['nonsense', /no JWT/],
      [sign(good, { secret: 'another' }), /not signed with this server's USER_SECRET/],
      [sign(good, { alg: 'none' }), /HS256/],
      [sign({ ...good, exp: undefined }), /exp: /],
      [sign({ ...good, exp: Date.now() }), /exp: .*milliseconds/],
      [sign({ ...good, sub: 7 }), /sub: .*text/],
      [sign({ ...good, sub: '' }), /sub: /],
      [sign({ ...good, name: undefined }), /name: /],
    ]) {
      const answer = await scoreAs(client, token, 'pick', points(1));
      assertRefused(answer, 401, 'bad-token');
      assert.match(answer.body.reason, cause);
    }
    assertRefused(
      await scoreAs(client, tokenOf('7', 'a@b.org'), 'pick', points(1)),
      400,
      'bad-name',
    );
    const keyless = await open(t, { userSecret: undefined, boards: { pick: PICK } });
    assert.match((await scoreAs(keyless, ANN, 'pick', points(1))).body.reason, /no USER_SECRET/);
  });

  test("the manual's tokens, from Node and from PHP, are accepted", async (t) => {
    const client = await open(t, { now: Date.now });
    const run = (...command) =>
      `${execFileSync(command[0], command.slice(1), { env: { ...process.env, USER_SECRET } })}`;
    const signing = (language) => codeOf('leaderboard.md', 'Signing a token', language);
    const script = `${signing('js')} process.stdout.write(await tokenFor({ id: 1, name: 'Zoë' }));`;
    const fromNode = run(process.execPath, '--input-type=module', '-e', script);
    const fromPhp = run('php', '-r', `${signing('php')} echo token_for(2, '小明');`);
    await scoreAs(client, fromNode, 'members', points(2));
    await scoreAs(client, fromPhp, 'members', points(1));
    assert.deepEqual(await client.list('members'), ['1 Zoë 2', '2 小明 1']);
  });

  test('a board that can’t be used stops the start, with its cause', async (t) => {
    for (const [board, cause] of [
      [{ ...PICK, serverClock: true }, /serverClock needs a board that is ranked by time/],
      [{ ...TIMED, serverClock: true, daily: true }, /serverClock can't be used on a daily/],
      [{ ...PICK, opens: '01/03/2027' }, /opens="01\/03\/2027" can't be used: .*2027-03-31/],
      [{ ...PICK, closes: '2027-02-30' }, /closes="2027-02-30"/],
      [{ ...PICK, opens: '2027-03-02', closes: '2027-03-01' }, /closes must be later/],
      [{ ...PICK, guests: false }, /needs a USER_SECRET/],
    ]) {
      const opening = open(t, { userSecret: undefined, boards: { bad: board } });
      await assert.rejects(opening, { message: new RegExp(`^boards.bad: .*${cause.source}`) });
    }
  });

  test('after ten wrong admin tokens, that address must wait, even with the right one', async (t) => {
    const { server } = await open(t);
    const from = (address) =>
      clientOf('http://scores.test', (sent) => server.fetch(sent, { address }));
    const { get } = from('203.0.113.1');
    for (let guess = 0; guess < 10; guess++) {
      assert.equal((await get('/admin/blocks', ADMIN)).status, 200);
      assertRefused(await get('/admin/blocks', bearer(guess)), 401, 'bad-token');
    }
    assertRefused(await get('/admin/blocks', ADMIN), 429, 'rate-limited');
    assert.equal((await get('/boards')).status, 200);
    assert.equal((await from('203.0.113.2').get('/admin/blocks', ADMIN)).status, 200);
  });

  test('by default only a proxy on this machine is trusted', async (t) => {
    const { server } = await open(t, { requestsPerMinute: 1 });
    const statuses = [];
    for (const address of ['127.0.0.1', '::1', '203.0.113.1', '203.0.113.1']) {
      const headers = { 'x-forwarded-for': `192.0.2.${statuses.length}` };
      const request = new Request('http://scores.test/boards', { headers });
      statuses.push((await server.fetch(request, { address })).status);
    }
    assert.deepEqual(statuses, [200, 200, 200, 429]);
  });

  test('a class of 40 behind one address is all ranked with the defaults', async (t) => {
    const { get, score } = await open(t, { requestsPerMinute: undefined });
    const pupils = Array.from({ length: 40 }, async (_, pupil) => {
      for (let game = 0; game < 5; game++) {
        for (const path of ['', '/scores', '/scores']) await get(`/boards/pick${path}`);
        assert.equal((await score('pick', `P${pupil}`, game)).status, 201);
      }
    });
    await Promise.all(pupils);
  });

  test('a SQLite file is private, and keeps no trace of a removed name', async (t) => {
    const { ask, score, database } = await open(t);
    const ids = [];
    for (let at = 0; at < 120; at++)
      ids.push((await score('pick', `Name-${at}-`, at + 20)).body.id);
    for (const [at, id] of ids.entries()) {
      if (at % 3) await ask('DELETE', `/admin/scores/${id}`, undefined, ADMIN);
    }
    const files = ['', '-wal', '-shm'].map((ending) => database + ending).filter(existsSync);
    const bytes = files.map((file) => readFileSync(file, 'latin1')).join();
    const readable = [...ids.keys()].filter((at) => bytes.includes(`Name-${at}-`));
    assert.deepEqual(
      readable,
      [...ids.keys()].filter((at) => at % 3 === 0),
    );
    for (const file of files) assert.equal(statSync(file).mode & 0o777, 0o600);
    chmodSync(database, 0o644);
    await open(t, { database });
    assert.equal(statSync(database).mode & 0o777, 0o600);
  });
});
