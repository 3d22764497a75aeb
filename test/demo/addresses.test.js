import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wordPressShortcode } from '../../demo/builder/snippets.ts';
import { isLocal, readPlace } from '../../demo/builder/place.ts';
import { picturesIn, withSpacesEncoded } from '../../integrations/form.ts';
import { siteAddress } from '../../scripts/build/web/homepage.ts';

test("a folder's address is read as people type it", () => {
  for (const typed of [
    'https://blog.example/games/',
    'https://blog.example/games',
    'blog.example/games',
    ' “HTTPS://blog.example/games” ',
    'https:/blog.example/games/?a=1#b',
    'https//blog.example\\games',
  ]) {
    assert.deepEqual(readPlace(typed), { folder: 'https://blog.example/games/' }, typed);
  }
  for (const [typed, folder, file] of [
    ['blog.example', 'https://blog.example/'],
    ['localhost:8000/a', 'http://localhost:8000/a/'],
    ['//cdn.example/a', '//cdn.example/a/'],
    ['../my games', '../my%20games/'],
    ['game.min.js?v=2', '', 'game.min.js?v=2'],
    ['embed.html', '', 'embed.html'],
    ['blog.example/embed.html?game=a/b', 'https://blog.example/', 'embed.html?game=a/b'],
  ]) {
    assert.deepEqual(readPlace(typed), { folder, ...(file && { file }) }, typed);
  }
});

test('a place that is not on the web is refused', () => {
  for (const typed of ['C:\\site', 'file:///site', '~/site', 'ftp://a.example', 'https://']) {
    assert.throws(() => readPlace(typed), /not an address on the web/, typed);
  }
});

test("addresses on the visitor's own computer or network are known", () => {
  const local = ['http://localhost/', 'http://127.0.0.1:8000/a', '//192.168.1.2', 'file:///a.png'];
  const others = ['/a.png', 'a.png', 'https://10.example/', 'https://localhost.example/'];
  assert.deepEqual([...local, ...others].filter(isLocal), local);
});

test("a space in a picture's name does not make it two", () => {
  for (const [typed, addresses] of [
    ['my cat.png\r\n/a b/old dog.JPG?v=2 ', ['my%20cat.png', '/a%20b/old%20dog.JPG?v=2']],
    ['my cat.png, my dog.png', ['my%20cat.png', 'my%20dog.png']],
    ['cat.png dog.png', ['cat.png', 'dog.png']],
    ['/pictures/1 /pictures/2.png', ['/pictures/1', '/pictures/2.png']],
  ]) {
    assert.deepEqual(
      picturesIn(withSpacesEncoded(typed)).map(({ address }) => address),
      addresses,
    );
  }
});

test("package.json's homepage is read as the site's folder", () => {
  for (const ending of ['', '/', '/index.html', '/#readme']) {
    assert.equal(siteAddress(`https://a.example/games${ending}`), 'https://a.example/games/');
  }
  for (const homepage of ['a.example', 'https://github.com/owner/tile-arcade#readme']) {
    assert.throws(() => siteAddress(homepage), /at which dist.site is published/);
  }
});

test("a shortcode holds nothing that WordPress's editor would paste as a link", () => {
  assert.equal(
    wordPressShortcode('game-2048', [['images', 'https://www.blog.example/cat@2x.png']]),
    String.raw`[tile-arcade game="game-2048" images="https\x3a//www\x2eblog.example/cat\x402x.png"]`,
  );
});
