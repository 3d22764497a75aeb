import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { keyedPlace } from '../../src/element/storage/place.ts';
import { BrowserStorage, TOTAL } from '../../src/element/storage/browser-storage.ts';
import { rules as mineRules } from '../../src/games/mine-field/rules/index.ts';
import { characters, FakeStorage, Player, useStorage } from './site.js';

const write = (key, text) => BrowserStorage.of().write(key, text);
const at = (key, given = { size: 8 }) => new Player(given, { place: keyedPlace(key) });
const keysOf = (kind) => Object.keys(localStorage).filter((key) => key.includes(`:${kind}:`));

/** A game of some 10,000 characters. */
function playLargeField(key) {
  const position = Array(100).fill('*.'.repeat(50)).join('/');
  const player = new Player({ position }, { game: { rules: mineRules }, place: keyedPlace(key) });
  player.act({ type: 'reveal', row: 0, col: 1 });
  return player;
}

describe('room in storage', () => {
  beforeEach(() => useStorage());

  it('is taken from finished games before one in play, however old', () => {
    const { replay } = at('long').move(300);
    for (let index = 0; index < 55; index++) at(`done ${index}`, { size: 3 }).move(Infinity);
    assert.equal(keysOf('save').length, 50);
    assert.equal(at('long').replay, replay);
    assert.equal(at('done 54', { size: 3 }).cause, 'restore');
  });

  const options = { seed: 'a', laterOption: 1 };
  for (const later of [{ version: 3 }, { rules: 2 }, { options }]) {
    it(`is never taken from a save with ${JSON.stringify(later)}`, () => {
      at('later', { size: 3 }).move(Infinity);
      const [key] = keysOf('save');
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...later });
      const before = [key, ...keysOf('game')].map((name) => [name, localStorage[name]]);
      for (let index = 0; index < 55; index++) at(`game ${index}`).move();
      assert.equal(at('later', { size: 3 }).move(5).notice, undefined);
      for (const [name, text] of before) assert.equal(localStorage[name], text);
    });
  }

  it('stays under the total, at the cost of the oldest saves and never of a history', (test) => {
    let now = Date.now();
    test.mock.method(Date, 'now', () => ++now);
    const history = 'x'.repeat(600_000);
    write('daily:blog', history);
    for (let index = 0; index < 40; index++) {
      assert.equal(playLargeField(`field ${index}`).notice, undefined);
      assert.ok(characters(localStorage) <= TOTAL);
    }
    assert.ok(keysOf('save').length < 40);
    assert.equal(playLargeField('field 39').cause, 'restore');
    assert.equal(localStorage['tile-arcade:daily:blog'], history);
  });

  it('refuses any record past the total, and counts only its own', () => {
    localStorage.host = 'x'.repeat(2 * TOTAL);
    assert.equal(write('daily:a', 'x'.repeat(0.6 * TOTAL)), true);
    assert.equal(write('daily:b', 'x'.repeat(0.6 * TOTAL)), false);
  });

  it('has short keys, however long the address', () => {
    const place = { name: `page:/embed.html?position=${'#.../'.repeat(1000)} 0`, route: '' };
    new Player({ size: 8 }, { place }).move(200);
    assert.ok(Object.keys(localStorage).every((key) => key.length < 64));
  });

  it('is cleared of what a write that was cut off left behind, once that is old', () => {
    const [old, young] = [3_600_000, 0].map((age) => `tile-arcade:game:${Date.now() - age}-a`);
    localStorage[old] = localStorage[young] = '{}';
    for (let index = 0; index < 51; index++) at(`game ${index}`).move();
    assert.deepEqual([localStorage[old], localStorage[young]], [undefined, '{}']);
  });

  it('says once that it has run out, and saves all when there is some again', () => {
    let isFull = false;
    useStorage(
      new FakeStorage({}, (_key, text) => {
        if (isFull && text) throw new DOMException('Full', 'QuotaExceededError');
      }),
    );
    const player = at('game').move(10);
    const saved = player.replay;
    isFull = true;
    assert.equal(player.move().notice, 'storage-full');
    player.notice = undefined;
    assert.equal(player.move(100).notice, undefined);
    assert.equal(at('game').replay, saved);
    isFull = false;
    assert.equal(player.move().replay, at('game').replay);
  });

  it('is used as much by move 5,000 as by move 200', () => {
    let written = 0;
    useStorage(new FakeStorage({}, (_key, text = '') => (written += text.length)));
    const player = at('game').move(200);
    const costOfMoves = () => {
      written = 0;
      player.move(600);
      return written;
    };
    const early = costOfMoves();
    player.move(4200);
    assert.ok(costOfMoves() < 1.1 * early);
  });
});
