import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Names } from '../../integrations/leaderboard/src/names.ts';

const namesWith = (settings) => new Names({ nameFilter: true, refusedWords: [], ...settings });
const listOf = (text) => text.split(/,\s+/);

function isTaken(names, name) {
  try {
    return !!names.ofGuest(name);
  } catch (error) {
    assert.equal(error.code, 'bad-name');
    return false;
  }
}

function assertSorts(settings, taken, refused) {
  const names = namesWith(settings);
  assert.deepEqual(
    [...taken, ...refused].filter((name) => isTaken(names, name)),
    taken,
  );
}

const RUDE = listOf(`fuck, FUCK YOU, f u c k, f.u.c.k, fuuuck, f*ck, ｆｕｃｋ, fück, sh1t, $hit,
  ShitHead, bullshit, eatshit, sh\u200dit, xXcuntXx, a55hole, dickhead, big dick, wanker, bitch99`);
const ADDRESSES = listOf('example.com, www.x, http://a, bit.ly/x, Spam.Com, a@b.org, spam。com');

test('obscenities are refused, and names that only contain a rude string are not', () => {
  const ordinary = listOf(`Scunthorpe, Dickens, Cockburn, Hancock, Assange, Penistone, Cummings,
    Analisa, Sussex, Matsushita, Joe Cocker, Dick Smith, Philip K. Dick, Cassandra, Kshitij,
    Van Dyke, Fukuda, Phuc, Nigeria, Arsenal, Babitch, Therapist, Pornchai, Semen Petrov, 455,
    P155, Team A55`);
  assertSorts({}, ordinary, RUDE);
});

test('web addresses are refused, and initials and dotted names are not', () => {
  assertSorts({}, listOf('Dr.No, J.R.R. Tolkien, St.John, john.smith, A.Li, v1.2'), ADDRESSES);
});

test('refusedWords are whole words in any case, also with the filter off', () => {
  assertSorts(
    { nameFilter: false, refusedWords: [' Admin ', 'café noir', '管理员', ''] },
    [...RUDE, ...ADDRESSES, 'Badminton', 'Noir'],
    listOf('admin, The ADMIN, admin7, SiteAdmin, a.d.m.i.n, Cafe_Noir, 我是管理员'),
  );
});

test('a tab is a space, and a pile of accents is refused', () => {
  assert.equal(namesWith().ofGuest('Ann\tLee'), 'Ann Lee');
  assertSorts({}, ['Nguyễn', 'น้ำ', 'བསྒྲུབས', 'श्रीमती'], [`a${'\u0301'.repeat(190)}`]);
});

test("a user's long name is cut short, as they can't be asked for another", () => {
  assert.equal(namesWith().ofUser('n'.repeat(300)), 'n'.repeat(24));
});
