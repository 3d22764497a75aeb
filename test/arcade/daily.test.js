import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { dateOption, zoneOption } from '../../src/arcade/game-daily/options.ts';
import { paceChart } from '../../src/arcade/game-daily/pace-chart.ts';
import { bestStreakOf, streakOf } from '../../src/arcade/game-daily/streaks.ts';
import { dailyRecord } from '../../src/element/storage/daily.ts';
import { textFor, valueIn } from '../../src/element/storage/record.ts';
import { check, merge } from '../../src/player-data/merge.ts';
import { dateIn, dateOf, dayOf, nextDateAt } from '../../src/engine/calendar.ts';
import { createGame } from '../../src/engine/index.ts';
import { openReplay } from '../../src/engine/open-replay.ts';
import { rules as whiteTiles } from '../../src/games/white-tiles/rules/index.ts';

const record = dailyRecord('a');
const readDaily = (text) => valueIn(record, text);
const writeDaily = (history) => textFor(record, history);

function mergeDaily(stored, incoming) {
  check(record.key, incoming);
  return merge(record.key, stored, incoming);
}

const at = Date.parse;
const HOUR = 3_600_000;
const result = (score, replay = null) => ({ score, won: true, time: 9, assisted: false, replay });
const textOf = (days, begun) => writeDaily({ results: new Map(Object.entries(days)), begun });

test('the date is that of the zone', () => {
  const zones = ['UTC', 'Asia/Tokyo', 'Pacific/Pago_Pago'];
  const datesAt = (time) => zones.map((zone) => dateIn(zone, at(time)));
  assert.deepEqual(datesAt('2026-12-31T23:30Z'), ['2026-12-31', '2027-01-01', '2026-12-31']);
  assert.deepEqual(datesAt('2027-01-01T10:59Z'), ['2027-01-01', '2027-01-01', '2026-12-31']);
});

test('the local date follows the device into another zone', (context) => {
  const { TZ } = process.env;
  context.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  const dates = ['Asia/Tokyo', 'America/Los_Angeles'].map((zone) => {
    process.env.TZ = zone;
    return dateIn('local', at('2027-03-01T02:00Z'));
  });
  assert.deepEqual(dates, ['2027-03-01', '2027-02-28']);
});

test('a day on which the clocks change has its true length', () => {
  for (const [zone, start, hours] of [
    ['Europe/Paris', '2027-03-28T00:00+01:00', 23],
    ['Europe/Paris', '2027-10-31T00:00+02:00', 25],
    ['Australia/Lord_Howe', '2023-10-01T00:00+10:30', 23.5],
    // Here the clocks change at midnight: one day has no 00:00, and another has 23:30 twice.
    ['America/Sao_Paulo', '2018-11-03T00:00-03:00', 24],
    ['America/Sao_Paulo', '2018-11-04T01:00-02:00', 23],
    ['America/Sao_Paulo', '2019-02-16T00:00-02:00', 25],
  ]) {
    assert.equal((nextDateAt(zone, at(start)) - at(start)) / HOUR, hours, `${zone} ${start}`);
  }
});

test('a date and a zone are read as people type them, or the fault is named', () => {
  for (const typed of [
    '2027-01-05',
    ' 2027/1/5 ',
    '2027.01.05',
    '2027–01–05',
    '“2027-1-5”',
    '２０２７年1月5日',
  ]) {
    assert.equal(dateOption.read(typed), '2027-01-05', typed);
  }
  assert.throws(() => dateOption.read('05/01/2027'), /year first/);
  assert.throws(() => dateOption.read('2027-02-29'), /no such day/);
  const zones = [' Local', 'utc', 'america/new york', 'Asia / Tokyo'].map(zoneOption.read);
  assert.deepEqual(zones, ['local', 'UTC', 'America/New_York', 'Asia/Tokyo']);
  assert.throws(() => zoneOption.read('Mars/Olympus'), /such as Asia\/Tokyo/);
});

test('a streak lasts until a whole day is missed', () => {
  const dates = ['2028-02-28', '2028-02-20', '2028-03-01', '2028-02-29'];
  const on = (today) => streakOf(dates, today);
  assert.deepEqual(['2028-03-01', '2028-03-02', '2028-03-03'].map(on), [3, 3, 0]);
  assert.equal(on('2028-02-29'), 3, 'after a flight to the west');
  assert.deepEqual([bestStreakOf(dates), bestStreakOf([]), streakOf([], '2028-01-01')], [3, 0, 0]);
});

test('any history is read back as it was written', () => {
  const date = fc.integer({ min: 20_000, max: 20_030 }).map(dateOf);
  const day = fc.record(
    {
      score: fc.nat(),
      won: fc.boolean(),
      time: fc.nat(),
      assisted: fc.boolean(),
      replay: fc.constant(null),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(date, day), { maxLength: 30 }), date, (days, begun) => {
      const history = { results: new Map(days), begun, open: 7, offlineSince: begun };
      assert.deepEqual(readDaily(writeDaily(history)), history);
    }),
    { seed: 1 },
  );
});

test('ten years stay under 200 kB at two bytes a character, and recent days keep their replays', () => {
  const day = { ...result(123_456, 'r'.repeat(4000)), time: 1_234_567 };
  const dates = [...Array(3653).keys()].map((index) => dateOf(dayOf('2027-01-01') + index));
  const text = writeDaily({ results: new Map(dates.map((date) => [date, day])) });
  assert.ok(2 * text.length < 200_000, `${text.length} characters`);
  const { results } = readDaily(text);
  assert.equal(results.size, 3653);
  assert.deepEqual(
    dates.filter((date) => results.get(date).replay),
    dates.slice(-7),
  );
});

test('damage to one day costs no other', () => {
  const text = '{"version":1,"runs":{"2027-01-01":[[1,2,0],"x",[3,4,1]],"soon":[[5,6,0]]}}';
  assert.deepEqual([...readDaily(text).results.keys()], ['2027-01-01', '2027-01-03']);
  for (const junk of ['', '{', 'null', '{"version":1,"runs":7}']) {
    assert.equal(readDaily(junk).results.size, 0);
  }
});

test('a merge keeps every day, and the stored result of a day that both have', () => {
  const stored = textOf({ '2027-01-01': result(1), '2027-01-03': result(3, 'mine') });
  const incoming = textOf({ '2027-01-02': result(2), '2027-01-03': result(30, 'theirs') });
  assert.equal(
    mergeDaily(stored, incoming),
    textOf({ '2027-01-01': result(1), '2027-01-02': result(2), '2027-01-03': result(3, 'mine') }),
  );
  assert.equal(mergeDaily(undefined, incoming), incoming);
});

test('a merge refuses a damaged or newer history, and leaves a newer stored one alone', () => {
  const newer = '{"version":2}';
  assert.equal(mergeDaily(newer, textOf({})), newer);
  assert.throws(() => mergeDaily(undefined, newer), /newer release/);
  for (const junk of ['{', '{"version":1}', '{"version":1,"runs":{"2027-01-01":[["a",1,1]]}}']) {
    assert.throws(() => mergeDaily(undefined, junk), /damaged/);
  }
});

test('the chart shows when the points came after the opening, and is the same for any board', () => {
  const chartOf = (seed) => {
    const game = createGame('white-tiles', { seed, mode: 'zen', timeLimit: 8 });
    for (const presses of [20, 4, 1, 0, 0, 0, 4, 9]) {
      game.advance(500);
      for (let press = 0; press < presses; press++) {
        const [{ row, tiles }] = game.state.rows;
        game.act({ type: 'press', row, col: tiles.findIndex((tile) => tile !== 'white') });
      }
      game.advance(game.time ? 500 : 1000);
    }
    const { rules, recording } = openReplay(game.replay, () => whiteTiles);
    return paceChart(rules, recording);
  };
  assert.deepEqual(chartOf('one'), ['⬜⬜⬜⬜⬜⬜⬜🟧', '⬜🟨⬜⬜⬜⬜🟨🟨', '⬜🟩🟩⬜⬜⬜🟩🟩']);
  assert.deepEqual(chartOf('another'), chartOf('one'));
});
