// The leaderboard's command against a bare `node:http` handler on the same database and driver.
// Sixteen connections load the two in turns; a ratio is the median of the turns' ratios. Submissions
// are whole games on the four default boards, each from a new user with a token. It needs
// PostgreSQL's programs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_BOARDS } from '../integrations/leaderboard/src/default-boards.ts';
import { Tickets, userId } from '../integrations/leaderboard/src/tickets.ts';
import { ADMIN } from '../test/leaderboard/support/client.js';
import { startServer } from '../test/leaderboard/support/command.js';
import { DATABASES, temporaryFolder } from '../test/leaderboard/support/databases.js';
import { play } from '../test/leaderboard/support/play.js';
import { bearer, tokenOf, USER_SECRET } from '../test/leaderboard/support/users.js';
import { median, ms, whole } from './support/figures.js';
import { addMillionScores, SECRETS } from './support/million-scores.js';

const CONNECTIONS = 16;
const TURNS = 7;
const GAMES = ['game-2048', 'tetris-board', 'mine-field', 'white-tiles'];
const agent = new Agent({ keepAlive: true });

async function ask({ url }, { path, body, headers }) {
  const response = await new Promise((resolve, reject) => {
    const method = body ? 'POST' : 'GET';
    request(url + path, { agent, method, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
  const answer = await text(response);
  assert.equal(response.statusCode, body ? 201 : 200, answer);
  return answer;
}

/** Requests a second. */
async function rateOf(server, requests) {
  const queue = requests.values();
  const start = performance.now();
  const connection = async () => {
    for (const next of queue) await ask(server, next);
  };
  await Promise.all([...Array(CONNECTIONS)].map(connection));
  return (1000 * requests.length) / (performance.now() - start);
}

async function compare(figure, target, { server, bare }, makeRequests) {
  const turns = [];
  for (let turn = -2; turn < TURNS; turn++) {
    const requests = makeRequests();
    const rates = [await rateOf(server, requests), await rateOf(bare, requests)];
    // The first two warm up.
    if (turn >= 0) turns.push(rates);
  }
  const ratio = median(turns.map(([ours, theirs]) => ours / theirs));
  const [ours, theirs] = [0, 1].map((side) => whole(median(turns.map((rates) => rates[side]))));
  return {
    figure,
    value: `${ratio.toFixed(2)} × (${ours}/s)`,
    baseline: `${theirs}/s`,
    target: `${target} ×`,
    met: ratio >= target,
  };
}

/** Ten games of each kind: 2048 to its end, 60 pieces, 60 tiles, and a beginner's field won. */
const ordinaryGames = () =>
  [...Array(40).keys()].map((at) => {
    const [name, seed] = [GAMES[at % GAMES.length], `game ${at}`];
    const { game, options } = DEFAULT_BOARDS[name];
    return { name, seed, replay: play({ game, options: { ...options, seed } }, 150, 60).replay };
  });

/** Tickets are signed here, with the server's key, so that they are older than their games. */
async function submitterFor({ query }) {
  const [{ value: key }] = await query('select value from keys');
  const boards = await query('select id, name from boards');
  const tickets = new Tickets(key);
  const games = ordinaryGames();
  return () =>
    Array(10)
      .fill(games)
      .flat()
      .map(({ name, seed, replay }) => {
        const board = Number(boards.find((row) => row.name === name).id);
        const issued = Date.now() - 3_600_000;
        const sub = crypto.randomUUID();
        const ticket = tickets.write({ board, player: userId(sub), seed, issued });
        return {
          path: `/boards/${name}/scores`,
          headers: bearer(tokenOf(sub, 'Ann Player')),
          body: JSON.stringify({ ticket, replay }),
        };
      });
}

async function timeOfRank(server) {
  const medians = [];
  for (const [place, player] of Object.entries(SECRETS)) {
    const times = [];
    while (times.length < 21) {
      const start = performance.now();
      const { own } = JSON.parse(
        await ask(server, { path: '/boards/game-2048/scores', headers: { player } }),
      );
      times.push(performance.now() - start);
      assert.equal(own.rank, +place);
    }
    medians.push(median(times));
  }
  return Math.max(...medians);
}

const megabytesOf = ({ pid }) => execFileSync('ps', ['-o', 'rss=', '-p', pid]) / 1024;

/** The process's size after each of three rounds of tickets, submissions and reads. */
async function memoryOf(server, submissions) {
  const sizes = [];
  while (sizes.length < 3) {
    for (let turn = 0; turn < 5; turn++) {
      await rateOf(server, submissions());
      await rateOf(
        server,
        Array(400).fill({ path: '/boards/mine-field/tickets', body: '{"player":"idle"}' }),
      );
      await rateOf(server, Array(1200).fill({ path: '/boards/mine-field/scores' }));
    }
    sizes.push(megabytesOf(server));
  }
  return sizes;
}

/** The reader stalls at first, which would make a server that does not wait for it pile up rows. */
async function spreadsheetFigure(server) {
  const sizes = [megabytesOf(server)];
  const { body } = await fetch(`${server.url}/admin/scores.csv?board=game-2048`, {
    headers: ADMIN,
  });
  await sleep(5000);
  const start = performance.now();
  let lines = 0;
  for await (const chunk of body) {
    if (lines >= (sizes.length - 1) * 100_000) sizes.push(megabytesOf(server));
    for (const byte of chunk) if (byte === 10) lines++;
  }
  assert.equal(lines, 1_000_001);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const [before, early, most] = [sizes[0], sizes[2], Math.max(...sizes)];
  return {
    figure: 'spreadsheet of 1,000,000: memory before, at a tenth, and at most',
    value: `${[before, early, most].map(whole).join(', ')} MB (${seconds} s)`,
    target: 'flat',
    met: most < 1.1 * early,
  };
}

async function* figuresOf(databases, kind, BOARDS) {
  const bareCommand = { command: process.execPath, args: ['bench/support/bare-server.js'] };
  const bare = await startServer({ DATABASE_URL: await databases.create() }, bareCommand);
  const running = [bare];
  async function open() {
    const DATABASE_URL = await databases.create();
    const env = { DATABASE_URL, BOARDS, USER_SECRET, ADMIN_TOKEN: 'sesame' };
    running.push(await startServer(env, { keepLog: false }));
    return { ...running.at(-1), query: (sql) => databases.query(DATABASE_URL, sql) };
  }
  try {
    const fresh = await open();
    const submissions = await submitterFor(fresh);
    yield compare('verified submissions with tokens', 0.2, { server: fresh, bare }, submissions);
    const sizes = await memoryOf(fresh, submissions);
    yield {
      figure: 'memory, every 10,000 requests',
      value: `${sizes.map(whole).join(', ')} MB`,
      target: 'flat',
      met: sizes[2] < 1.1 * sizes[0],
    };

    const server = await open();
    await addMillionScores(server.query, kind === 'PostgreSQL', 'game-2048');
    for (const period of ['day', 'week', 'all']) {
      const reads = Array(1000).fill({ path: `/boards/game-2048/scores?period=${period}` });
      yield compare(`top ten of 1,000,000, ${period}`, 0.5, { server, bare }, () => reads);
    }
    const time = await timeOfRank(server);
    yield { figure: 'a rank among 1,000,000', value: ms(time), target: '100 ms', met: time < 100 };
    yield spreadsheetFigure(server);
  } finally {
    await Promise.all(running.map((server) => server.stop()));
  }
}

export default async function measure() {
  execFileSync('npm', ['run', 'build:leaderboard']);
  const folder = temporaryFolder();
  const boards = join(folder, 'boards.json');
  writeFileSync(boards, JSON.stringify({ boards: DEFAULT_BOARDS, requestsPerMinute: 1e9 }));
  const rows = [];
  for (const [kind, start] of Object.entries(DATABASES)) {
    const databases = await start();
    try {
      for await (const row of figuresOf(databases, kind, boards)) {
        rows.push({ ...row, figure: `Leaderboard on ${kind}: ${row.figure}` });
      }
    } finally {
      databases.close();
    }
  }
  rmSync(folder, { recursive: true });
  return rows;
}
