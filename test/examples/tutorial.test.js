// Follows docs/tutorial.md as a reader would. It writes each file and runs each command as printed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findBrowser, launchChromium, openPage } from '../support/browsers.js';
import { freePort } from '../support/server.js';
import { emptyProject } from './project.js';

const skip = !findBrowser('chromium') && 'Chromium is not installed.';
const steps = readFileSync('docs/tutorial.md', 'utf8').split(/^## \d\. /m);
const { folder, run } = emptyProject();

let browser;
let server;

before(async () => (browser = !skip && (await launchChromium())));

after(async () => {
  if (browser) await browser.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

async function follow(number) {
  let printed;
  for (const [, language, code] of steps[number].matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    if (language === 'text') assert.equal(printed, code);
    else if (language !== 'sh') writeFileSync(join(folder, /\w+\.\w+/.exec(code)[0]), code);
    else if (code !== 'node server.js\n') printed = run('sh', ['-ec', code]);
    else {
      const env = { ...process.env, PORT: await freePort() };
      server = spawn(process.execPath, ['server.js'], { cwd: folder, env });
      printed = `${await once(server.stdout, 'data')}`;
    }
  }
  return printed;
}

const read = (page, name) => page.$eval('code-breaker', (game, key) => game[key], name);

/** Types guesses that fit all the marks so far, which always wins in time. */
async function breakCode(page) {
  const codes = [...Array(667).keys()]
    .map(String)
    .filter((code) => /^(?!.*(.).*\1)[1-6]{3}$/.test(code));
  const markOf = (code, digit, place) =>
    code[place] === `${digit}` ? 'exact' : code.includes(digit) ? 'elsewhere' : 'absent';
  while ((await read(page, 'status')) !== 'over') {
    const { guesses } = await read(page, 'state');
    const fits = (code) =>
      guesses.every((guess) =>
        guess.every(({ digit, mark }, at) => markOf(code, digit, at) === mark),
      );
    await page.keyboard.type(codes.find(fits));
  }
}

test('steps 1 to 3 give rules that pass, and that fail as the text says', async () => {
  for (const number of [1, 2, 3]) await follow(number);
  const file = join(folder, 'rules.js');
  const sound = readFileSync(file, 'utf8');
  const [, from, to] = /change `(.+?)` to `(.+?)`/.exec(steps[3]);
  writeFileSync(file, sound.replace(from, to));
  assert.throws(
    () => run(process.execPath, ['check.js']),
    /seed "check-\d+": the rules don't repeat/,
  );
  writeFileSync(file, sound);
});

test('steps 4 and 5 give a game that plays from a file, and is saved', { skip }, async () => {
  for (const number of [4, 5]) await follow(number);
  const { page, problems, close } = await openPage(browser, `${pathToFileURL(folder)}/index.html`);
  await page.click('code-breaker >>> [part~=board]');
  await page.keyboard.type('19');
  for (const name of ['4', 'erase', '2', '3'])
    await page.click(`code-breaker >>> [part~="${name}-button"]`);
  await page.reload();
  const { guesses } = await read(page, 'state');
  assert.deepEqual([guesses.flat().map(({ digit }) => digit), problems], [[1, 2, 3], []]);
  await close();
});

test('steps 6 and 7 give a daily puzzle whose score the server works out', { skip }, async () => {
  await follow(6);
  const [url] = /http\S+/.exec(await follow(7));
  const { page, close } = await openPage(browser, url);
  const send = async (body) => (await fetch(`${url}scores`, { method: 'POST', body })).status;
  assert.equal(await send(await read(page, 'replay')), 400);
  await page.click('code-breaker >>> [part~=board]');
  await breakCode(page);
  const moves = await read(page, 'moves');
  await page.waitForFunction(() => document.querySelector('output').value);
  const [answer, shared] = await page.evaluate(() => [
    document.querySelector('output').value,
    document.querySelector('game-daily').shareText,
  ]);
  assert.equal(answer, `The server worked out a score of ${7 - moves}.`);
  assert.match(shared, new RegExp(`${moves}/6[^]*\n🟩🟩🟩\n`));
  assert.deepEqual([await send('nonsense'), await send('x'.repeat(10_001))], [400, 413]);
  await close();
});
