import catalogue from 'build:catalogue';
import sizes from 'build:sizes';
import type { MineField } from 'tile-arcade';
import { startBuilder } from './builder/index.js';
import { startDaily } from './daily.js';
import { showDownloads } from './downloads.js';
import { logEvents } from './event-log.js';
import { startLeaderboard } from './leaderboard.js';
import { createPlayable } from './playable.js';
import { startRace } from './race.js';
import { startSkins } from './skins.js';

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const { games } = catalogue;

logEvents(byId('games'), new Set(games.flatMap(({ events }) => events)), byId('log'));
byId('clear-log').addEventListener('click', () => byId('log').replaceChildren());
byId('games').addEventListener('statechange', ({ target }) => {
  const game = target as MineField;
  const isWide = (game.cols ?? 0) > 16;
  if (isWide === game.classList.contains('wide')) return;
  // A wide field takes a row of its own, but must stay where its player is looking.
  const { top } = game.getBoundingClientRect();
  game.classList.toggle('wide', isWide);
  if (game.matches(':focus-within')) scrollBy(0, game.getBoundingClientRect().top - top);
});
byId('games').append(...games.map(({ tag }) => createPlayable(tag, tag)));
startSkins(byId('skins'), byId('games'));

startDaily(byId('daily'), games);
startRace(byId('friends'), games);
startLeaderboard(byId('leaderboard'), games);
startBuilder(byId('snippet-builder'));
showDownloads(byId('files'), catalogue, sizes);
