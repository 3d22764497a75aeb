import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../../../src/engine/index.ts';
import { chartOf, notesOf } from '../../../src/games/white-tiles/rules/song-chart.ts';
import { SONGS } from '../../../src/games/white-tiles/rules/songs.ts';

const newGame = (options) => createGame('white-tiles', { seed: 'songs', ...options });

for (const [name, song] of Object.entries(SONGS)) {
  test(`${name}: all bars but the first and the last are equally long`, () => {
    const bars = song.bars.split('|').map((bar) => bar.trim().split(/\s+/));
    assert.equal(new Set(bars.slice(1, -1).map((bar) => bar.length)).size, 1);
    assert.equal(chartOf(song).length, bars.flat().length);
  });

  test(`${name}: two thumbs win it in time, with every point of its long tiles`, () => {
    const game = newGame({ song: name });
    const thumbs = [{ since: -Infinity }, { since: -Infinity }];
    const chart = chartOf(song);
    chart.forEach((cells, row) => {
      const col = cells.indexOf('#');
      if (col >= 0) {
        const thumb = thumbs[col >> 1];
        assert.ok(game.time - thumb.since >= 400, `row ${row} comes too soon for its thumb`);
        if ('col' in thumb) game.act({ type: 'release', col: thumb.col });
        assert.ok(game.act({ type: 'press', row, col }));
        Object.assign(thumb, { col, since: game.time });
      }
      game.advance(song.rowMs);
    });
    const held = chart.join('').split('|').length - 1;
    const { won, score } = verify(game.replay);
    assert.ok(held > 0);
    assert.deepEqual([won, score], [true, notesOf(song).length + held]);
  });
}

test('a song is named as people write it, and a bad name lists the songs', () => {
  for (const song of ['Für Elise', ' FUR_ELISE ', 'furelise', '“fur-elise”', 'Fu\u0308r Elise']) {
    assert.equal(verify(newGame({ song }).replay).options.song, 'fur-elise');
  }
  assert.throws(() => newGame({ song: 'yesterday' }), {
    message: `song="yesterday" can't be used: it takes ${Object.keys(SONGS).join(', ')}.`,
  });
});

test('a position wins over a song', () => {
  const game = newGame({ song: 'minuet', position: '...#' });
  game.act({ type: 'press', row: 0, col: 3 });
  assert.deepEqual([game.won, verify(game.replay).options.song], [true, null]);
});

test('in sprint mode a song waits for each press', () => {
  const game = newGame({ song: 'lullaby', mode: 'sprint' });
  while (game.status !== 'over') {
    const { row, tiles } = game.state.rows[0];
    game.act({ type: 'press', row, col: tiles.findIndex((name) => name !== 'white') });
    game.advance(5000);
  }
  assert.deepEqual([game.won, game.score], [true, notesOf(SONGS.lullaby).length]);
});
