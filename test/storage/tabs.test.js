import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { writeNumbers } from '../../src/engine/varint.ts';
import { Connection, FakeStorage, Player, Site, useStorage } from './site.js';

const TABS = 3;
const OPTIONS = { size: 8 };

const steps = fc.array(
  fc.record({
    tab: fc.nat(TABS - 1),
    deed: fc.constantFrom(...'move move move run run hint undo restart scroll reload'.split(' ')),
    turn: fc.nat(3),
    trouble: fc.option(fc.record({ writesLeft: fc.nat(3), dies: fc.boolean() }), { freq: 2 }),
    sent: fc.constantFrom(0, 1, 2, Infinity),
    heard: fc.constantFrom(0, 1, 5, Infinity),
  }),
  { minLength: 10, maxLength: 30 },
);

const gameOf = ({ session }) => `${session.options.seed} ${writeNumbers(session.log)}`;

/** What a page that is opened now would show. */
function reopen(site) {
  const before = globalThis.localStorage;
  useStorage(new FakeStorage(site.items));
  const player = new Player(OPTIONS);
  useStorage(before);
  assert.equal(player.notice, undefined);
  return player.cause === 'restore' ? gameOf(player) : undefined;
}

class Tab {
  constructor(site, played) {
    this.connection = new Connection(site);
    useStorage(this.connection.storage);
    this.player = new Player(OPTIONS);
    this.played = played;
  }

  do({ deed, turn, trouble }) {
    const { player, connection, played } = this;
    const note = () => played.add(gameOf(player));
    useStorage(connection.storage);
    Object.assign(connection, trouble ?? { writesLeft: Infinity });
    if (deed === 'move') player.move(1, turn);
    // Long enough to fill a chunk.
    if (deed === 'run') for (let move = 0; move < 62; move++) note(player.move(1, turn + move));
    if (deed === 'undo') player.act({ type: 'undo' });
    if (deed === 'hint') player.hint();
    if (deed === 'restart') player.keeper.restart();
    if (deed === 'scroll') player.keeper.layout = { turn };
    note();
    assert.notEqual(player.notice, 'damaged');
  }
}

const openTabs = (site, played) => Array.from({ length: TABS }, () => new Tab(site, played));
const closes = ({ deed, trouble }) => deed === 'reload' || trouble?.dies;

describe('several tabs over one store', () => {
  it('always leave a whole game that was played, whatever is late, refused or cut off', () => {
    const property = fc.property(steps, (script) => {
      const site = new Site();
      const played = new Set();
      const tabs = openTabs(site, played);
      let wasSaved = false;
      const check = () => {
        const saved = reopen(site);
        wasSaved ||= !!saved;
        assert.equal(played.has(saved), wasSaved);
      };
      for (const step of script) {
        const { connection } = tabs[step.tab];
        connection.hear(step.heard);
        tabs[step.tab].do(step);
        connection.send(closes(step) ? Infinity : step.sent, check);
        if (closes(step)) tabs[step.tab] = new Tab(site, played);
      }
      for (const { connection } of tabs) connection.send(Infinity, check);

      for (const { connection, player } of wasSaved ? tabs : []) {
        connection.hear(Infinity);
        useStorage(connection.storage);
        // One whose last write was refused is ahead of the save, and stays so.
        if (!player.notice) assert.equal(gameOf(player.catchUp()), reopen(site));
      }
    });
    fc.assert(property, { seed: 13, numRuns: 40 });
  });

  it('lose no move and no hint when they take turns', () => {
    const property = fc.property(steps, (script) => {
      const site = new Site();
      const tabs = openTabs(site, new Set());
      let saved = '';
      for (const step of script) {
        const tab = tabs[step.tab];
        tab.connection.hear(Infinity);
        tab.do({ ...step, trouble: null });
        tab.connection.send(Infinity, () => {});
        const now = reopen(site) ?? '';
        if (step.deed !== 'restart') assert.ok(now.startsWith(saved), step.deed);
        if (!['scroll', 'reload'].includes(step.deed) && tab.player.session.log.length) {
          assert.equal(now, gameOf(tab.player));
        }
        saved = now;
      }
    });
    fc.assert(property, { seed: 14, numRuns: 40 });
  });
});
