import { expect, waitUntil } from '@open-wc/testing';
import { DataError, exportData, importData } from '../../src/data.ts';
import { dailyRecord } from '../../src/element/storage/daily.ts';
import { textFor, valueIn } from '../../src/element/storage/record.ts';
import { writeFile } from '../../src/player-data/file.ts';
import { GAMES, mount, patch } from '../support/games.js';
import { playMoves } from '../support/moves.js';

const [{ finish: finish2048 }] = GAMES;
const record = dailyRecord('');
const readDaily = (text) => valueIn(record, text);
const writeDaily = (history) => textFor(record, history);
const DAILY = 'tile-arcade:daily:blog';
const stored = (key) => JSON.parse(localStorage[`tile-arcade:${key}`]);

const savesIn = (keys) => keys.filter((key) => key.startsWith('save:')).length;

const gameAt = (storageKey, options) =>
  Object.assign(document.createElement('game-2048'), { storageKey, ...options });

/** Plays in a browser of its own, and gives that browser's file. */
function elsewhere(play) {
  const here = { ...localStorage };
  localStorage.clear();
  play();
  const file = exportData();
  localStorage.clear();
  for (const key in here) localStorage.setItem(key, here[key]);
  return file;
}

function storeDays(scores) {
  const day = (score) => ({ score, won: true, time: 1, assisted: false, replay: null });
  const results = new Map(Object.entries(scores).map(([date, score]) => [date, day(score)]));
  localStorage[DAILY] = writeDaily({ results });
}

function codeOfImport(text) {
  const before = { ...localStorage };
  try {
    importData(text);
  } catch (error) {
    expect(error).to.be.instanceOf(DataError);
    expect({ ...localStorage }).to.eql(before);
    return error.code;
  }
}

describe('a player’s data', () => {
  beforeEach(() => {
    let now = Date.now();
    patch(Date, 'now', () => ++now);
  });

  it('carries a long game, its best and the settings, and nothing of the site’s own', async () => {
    let source;
    const file = elsewhere(() => {
      playMoves((source = gameAt('long', { size: 8, seed: 'test' })), 900);
      localStorage['tile-arcade:player'] = '{"version":1,"games":{"*":{"sound":true}}}';
      localStorage.token = 'secret';
    });
    const game = await mount('game-2048', 'size="8" storage-key="long"');
    importData(`\ufeff${JSON.stringify(JSON.parse(file), null, 2)}\r\n`);
    await waitUntil(() => game.score, '', { timeout: 30_000 });
    expect([game.state, game.best.score]).to.eql([source.state, source.score]);
    expect(stored('player').games['*'].sound).to.equal(true);
    expect(file).not.to.contain('secret');
  });

  it('carries a save of version 1', () => {
    const file = elsewhere(() => {
      const save = { version: 1, rules: 1, chunks: 0, tail: '{"seed":"abc"}Ay7F', time: 1000 };
      const notes = { seed: 'abc', choices: {}, savedAt: 1 };
      localStorage['tile-arcade:save:game-2048:key:old'] = JSON.stringify({ ...save, ...notes });
    });
    importData(file);
    expect(gameAt('old', { seed: 'abc' })).to.include({ moves: 2, time: 1000 });
  });

  it('keeps the longer game and the better best, whichever side has it', () => {
    const play = (key, size, count) => {
      const game = gameAt(key, { size });
      playMoves(game, count);
      return game.score;
    };
    const ours = play('ours', 6, 100);
    let theirs;
    const file = elsewhere(() => ([, theirs] = [play('ours', 6, 10), play('theirs', 7, 80)]));
    play('theirs', 7, 3);
    const { taken, left } = importData(file);
    const games = [gameAt('ours', { size: 6 }), gameAt('theirs', { size: 7 })];
    expect(games.map(({ score }) => score)).to.eql([ours, theirs]);
    expect(games.map((game) => game.best.score)).to.eql([ours, theirs]);
    expect([savesIn(taken), savesIn(left)]).to.eql([1, 1]);
  });

  it('keeps the quicker win of a race, though its score is lower', () => {
    const key = 'best:game-2048:4,score-goal=50';
    const best = (score, time) => JSON.stringify({ version: 1, score, time, race: true });
    localStorage[`tile-arcade:${key}`] = best(80, 9000);
    importData(writeFile({ [key]: best(52, 4000) }));
    expect(stored(key).time).to.equal(4000);
  });

  it('keeps every day and every game, and counts none twice', () => {
    const playGames = (count) => {
      for (const game = gameAt('a', { size: 3 }); count--; finish2048(game)) game.restart();
    };
    const file = elsewhere(() => {
      playGames(60);
      storeDays({ '2030-01-01': 1, '2030-01-02': 2 });
    });
    playGames(50);
    storeDays({ '2030-01-02': 20, '2030-01-03': 30 });
    for (const text of [file, file, exportData()]) importData(text);
    const { latest, tallies } = stored('results:game-2048:3');
    expect([latest.length, Object.values(tallies).map(([played]) => played)]).to.eql([
      100,
      [50, 60],
    ]);
    expect([...readDaily(localStorage[DAILY]).results.values()].map(({ score }) => score)).to.eql([
      1, 20, 30,
    ]);
  });

  it('changes nothing for a bad file, and says why', () => {
    const file = elsewhere(() => finish2048(gameAt('a')));
    playMoves(gameAt('a'), 10);
    const { records } = JSON.parse(file);
    const withRecord = (key, text) => writeFile({ ...records, [key]: text });
    const bad = {
      'not-data': [undefined, '', '{}', 'null', '<html>'],
      'too-large': [file.padEnd(5_300_000)],
      'newer-version': [
        file.replace('"version":1', '"version":2'),
        withRecord('daily:a', '{"version":2}'),
      ],
      damaged: [
        file.slice(0, -1),
        file.replace('score', 'scope'),
        ...['best:a', 'results:a', 'daily:a', 'save:a', 'game:a'].map((key) =>
          withRecord(key, '{}'),
        ),
      ],
    };
    for (const [code, texts] of Object.entries(bad)) {
      expect(texts.map(codeOfImport)).to.eql(texts.map(() => code));
    }
  });

  it('changes nothing when storage fills up halfway', () => {
    const file = elsewhere(() => finish2048(gameAt('a')));
    playMoves(gameAt('b'), 10);
    let writes = 0;
    patch(Storage.prototype, 'setItem', (setItem, key, text) => {
      if (++writes === 3) throw new DOMException('Full', 'QuotaExceededError');
      setItem(key, text);
    });
    expect(codeOfImport(file)).to.equal('no-room');
  });
});
