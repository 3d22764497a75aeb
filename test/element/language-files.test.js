import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { english } from '../../scripts/manifest/english.js';
import { languages as files } from '../../scripts/tags.js';
import { languages } from '../../src/element/base/languages.js';
import { sharedWords } from '../../src/element/base/shared-words.js';
import { Translator } from '../../src/element/base/wording.js';

for (const { entry } of files) await import(`../../${entry}`);

/** The forms that each language's nouns need besides the plain key's. */
const PLURALS = {
  ar: ['one', 'two', 'few'],
  de: ['one'],
  es: ['one'],
  fr: ['one'],
  it: ['one'],
  ja: [],
  ko: [],
  pl: ['one', 'few'],
  pt: ['one'],
  ru: ['one', 'few'],
  tr: [],
  'zh-Hant': [],
};

const plainKeys = (texts) => Object.keys(texts).filter((key) => !key.includes('.'));
const gapsOf = (text) => new Set(text.match(/{\w*}?|}/g));

test('there is a file for each language', () => {
  assert.deepEqual(files.map(({ code }) => code).sort(), Object.keys(PLURALS));
});

for (const [code, forms] of Object.entries(PLURALS)) {
  describe(code, () => {
    const translation = languages().loaded[code.toLowerCase()];
    const rules = new Intl.PluralRules(code);
    const countsOf = (form) => [...Array(200).keys()].filter((n) => n && rules.select(n) === form);
    const texts = Object.entries(translation).flatMap(([group, own]) =>
      Object.entries(own).map(([name, text]) => {
        const [key, form] = name.split('.');
        return { where: `${group} ${name}`, text, form, source: english[group][key] };
      }),
    );

    test('has every key and no other', () => {
      assert.deepEqual(Object.keys(translation).sort(), Object.keys(english).sort());
      for (const [group, source] of Object.entries(english)) {
        assert.deepEqual(plainKeys(translation[group]).sort(), plainKeys(source).sort());
      }
    });

    test('has the gaps of the English', () => {
      for (const { where, text, form, source } of texts) {
        assert.ok(text.trim(), where);
        // A form that stands for a single number may spell it out.
        const spelt = form && countsOf(form).length === 1 ? '{count}' : '';
        assert.deepEqual(gapsOf(text + spelt), gapsOf(source), where);
      }
    });

    test('has its plural forms wherever English has one, and none that it lacks', () => {
      for (const [group, source] of Object.entries(english)) {
        for (const key of plainKeys(source).filter((key) => `${key}.one` in source)) {
          for (const form of forms) assert.ok(translation[group][`${key}.${form}`], key);
        }
      }
      for (const { where, form } of texts) assert.ok(!form || countsOf(form).length, where);
    });
  });
}

describe('wording', () => {
  const wordingOf = (tag, pageWords = {}) => new Translator(tag, [sharedWords], pageWords);

  test('counts as the language does', () => {
    const moves = (tag, counts) =>
      counts.map((count) => wordingOf(tag).text('moves-in', { count, time: 'T' }));
    assert.deepEqual(moves('ru', [21, 3, 11]), ['21 ход за T', '3 хода за T', '11 ходов за T']);
    assert.deepEqual(moves('pl', [1, 22, 21]), ['1 ruch w T', '22 ruchy w T', '21 ruchów w T']);
    assert.deepEqual(moves('ar', [2, 3, 100]), ['حركتان في T', '3 حركات في T', '100 حركة في T']);
  });

  test('writes numbers as the region does, in Latin digits', () => {
    const figures = ['de', 'es-mx', 'ar-eg', 'de-', 'nl'].map((tag) =>
      wordingOf(tag).figure(12345.5),
    );
    assert.deepEqual(figures, ['12.345,5', '12,345.5', '12,345.5', '12.345,5', '12,345.5']);
  });

  test('lists as the language does', () => {
    const lists = ['en', 'de', 'ja'].map((tag) => wordingOf(tag).list(['4', '8', '16']));
    assert.deepEqual(lists, ['4, 8, 16', '4, 8 und 16', '4、8、16']);
  });

  test('gives Traditional Chinese to the regions that write it', () => {
    for (const tag of ['zh-tw', 'zh-hk', 'zh-mo', 'zh-hant', 'zh-hant-cn']) {
      assert.equal(wordingOf(tag).text('restart'), '重新開始', tag);
    }
    for (const tag of ['zh', 'zh-cn', 'zh-hans-hk']) {
      assert.equal(wordingOf(tag).text('restart'), '重新开始', tag);
    }
  });

  test("puts a page's words first, even under a wider tag or without a plural", () => {
    assert.equal(wordingOf('zh-tw', { zh: { score: '點數' } }).text('score'), '點數');
    const { text } = wordingOf('de', { de: { 'moves-in': '{count}×' } });
    assert.equal(text('moves-in', { count: 1 }), '1×');
  });
});
