import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../src/index.ts';
import { elements } from '../../scripts/tags.js';
import { declarations, gameTags, LISTS, tags } from '../support/manifest.js';

const names = (list) => list.map(({ name }) => name);

test('the manifest lists every element', () => {
  assert.deepEqual(
    tags,
    elements.map(({ tag }) => tag),
  );
});

for (const declaration of declarations) {
  const { tagName, attributes, members, events, cssStates } = declaration;

  test(`the manifest has the attributes that <${tagName}> observes`, () => {
    const observed = customElements.get(tagName).observedAttributes;
    assert.deepEqual([...names(attributes), 'lang'].sort(), observed.toSorted());
  });

  test(`the manifest explains everything about <${tagName}>`, () => {
    const entries = [declaration, ...LISTS.flatMap((list) => declaration[list])];
    assert.deepEqual(names(entries.filter(({ description }) => !description)), []);
  });

  if (!gameTags.includes(tagName)) continue;

  test(`the manifest gives <${tagName}> what every game has, and nothing internal`, () => {
    const own = tagName === 'mine-field' ? ['flagMode', 'toggleZoom'] : [];
    const calls = members.filter(({ attribute, name }) => !attribute && !own.includes(name));
    assert.deepEqual(
      names(calls).sort(),
      'act advance best blur closeResult displayName end ending focus gameId hint load moves pause ranking replay restart resume score share showHelp showSettings startClock state status time variant won'.split(
        ' ',
      ),
    );
    assert.deepEqual(
      names(events),
      'gamestart statuschange statechange score win gameover gamequit timechange saved hint share'.split(
        ' ',
      ),
    );
    assert.deepEqual(names(cssStates), ['ready', 'playing', 'paused', 'over', 'won']);
  });
}

test('an attribute in the manifest carries its default and its range or choices', () => {
  const { attributes } = declarations.find(({ tagName }) => tagName === 'game-2048');
  const { size, clock } = Object.fromEntries(attributes.map((it) => [it.fieldName, it]));
  assert.deepEqual([size.type.text, size.default, size.min, size.max], ['number', '4', 3, 8]);
  assert.deepEqual([clock.default, clock.choices], ['"auto"', ['auto', 'manual']]);
});
