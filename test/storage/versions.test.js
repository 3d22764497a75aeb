import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { keyedPlace } from '../../src/element/storage/place.ts';
import { TOTAL } from '../../src/element/storage/browser-storage.ts';
import { writeNumbers } from '../../src/engine/varint.ts';
import { characters, FakeStorage, GAME_2048, Player, useStorage } from './site.js';

const { saves } = JSON.parse(
  readFileSync(new URL('../fixtures/releases/0.1.0.json', import.meta.url), 'utf8'),
);
/** A game that is long enough to have a chunk. */
const { storage: items, opened } = saves.find(({ name }) => name === '2048, 8 × 8, halfway');
const LOG = opened.replay.split('.')[4];

const open = (route = '', name = 'page:/? 0') =>
  new Player({ size: 8, seed: '2048, 8 × 8' }, { place: { name, route } });
const logOf = ({ session }) => writeNumbers(session.log);
const firstKeys = () => Object.keys(localStorage).filter((key) => /2048:page:.* 0$/.test(key));

describe('a save of version 1', () => {
  it('opens whole, is left alone until it is played, and then moves', () => {
    useStorage(new FakeStorage(items));
    const player = open();
    player.keeper.save(false);
    assert.deepEqual([logOf(player), player.session.state], [LOG, opened.state]);
    for (const key in items) assert.equal(localStorage[key], items[key]);
    assert.equal(player.move().replay, open().replay);
    assert.deepEqual(firstKeys(), []);
  });

  for (const failure of ['is cut off', 'finds storage full']) {
    it(`loses nothing when its move ${failure}, at any write`, () => {
      const outcomes = new Set();
      for (let allowed = 0; allowed < 12; allowed++) {
        const site = new FakeStorage(items);
        let left = allowed;
        useStorage(
          new FakeStorage(items, (key, text) => {
            const works = left-- > 0 || (failure !== 'is cut off' && text === undefined);
            if (works) site[text === undefined ? 'removeItem' : 'setItem'](key, text);
            else if (failure !== 'is cut off') throw new DOMException('Full', 'QuotaExceededError');
          }),
        );
        const played = logOf(open().move());
        useStorage(site);
        outcomes.add([LOG, played].indexOf(logOf(open())));
      }
      assert.deepEqual([...outcomes], [0, 1]);
    });
  }

  it('opens on a route, and then belongs to the one where it is played', () => {
    useStorage(new FakeStorage(items));
    assert.equal(logOf(open('two')), LOG);
    const { replay } = open('one').move();
    assert.deepEqual([open('one').replay, open('two').cause], [replay, 'restart']);
  });

  it('is followed by a tab that had it open while another moved it', () => {
    useStorage(new FakeStorage(items));
    const [one, other] = [open(), open()];
    assert.equal(one.move(5).replay, other.catchUp().replay);
  });

  it('is packed, not dropped, when long keys have taken more than the total', () => {
    const own = Object.entries(items).filter(([key]) => /2048:page:.* 0$/.test(key));
    const names = Array.from({ length: 18 }, (_, index) => `page:/?${index}=${'x'.repeat(35_000)}`);
    const copies = names.flatMap((name) =>
      own.map(([key, text]) => [key.replace(/page:.*/, name), text]),
    );
    useStorage(new FakeStorage(Object.fromEntries(copies)));
    assert.ok(characters(localStorage) > TOTAL);
    assert.equal(new Player({}, { place: keyedPlace('new') }).move().notice, undefined);
    assert.ok(characters(localStorage) < TOTAL);
    for (const name of names) assert.equal(logOf(open('', name)), LOG);
  });
});

describe('a save by earlier rules', () => {
  const { rules } = GAME_2048;
  const reversed = (options) => [...rules.actions(options)].reverse();
  const game = {
    ...GAME_2048,
    rules: { ...rules, version: 2, previous: rules, actions: reversed },
  };

  it('goes on by them until its restart', () => {
    useStorage();
    const { state } = new Player().move(30).session;
    const player = new Player({}, { game });
    assert.deepEqual([player.session.state, player.session.rules.version], [state, 1]);
    assert.equal(player.move(5).replay, new Player().replay);
    player.keeper.restart();
    assert.equal(new Player({}, { game }).session.rules.version, 2);
  });
});
