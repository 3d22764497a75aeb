// Fits the games to the frame or, where the page around it has embed-parent.js, the frame to the games.
import { PUZZLE_SWITCHED } from '../../src/element/base/presence.js';
import { send, SOURCE, type ParentPage } from './messages.js';

/** A game gives way to the headers above it only down to this height. */
const LOWEST_GAME = 420;

/** The frame is this much higher than its content, so only a game that it cuts short is as high as it. */
const SLACK = 1;

/** Limits a game to the screen, and gives how much it could grow if the frame let it. */
function fitGame(game: HTMLElement, screen: number): number {
  const below = screen - (game.getBoundingClientRect().top + scrollY);
  const room = Math.max(below, Math.min(screen, LOWEST_GAME));
  game.style.maxHeight = `${room}px`;
  const { height } = game.getBoundingClientRect();
  return height > innerHeight - SLACK ? room - height : 0;
}

export function joinParentPage(main: HTMLElement, games: HTMLElement[]): void {
  const sharers = [...games, ...main.querySelectorAll('game-hub')];
  // A game in a frame of the same origin finds the article's address by itself.
  const unaddressed = frameElement ? [] : sharers.filter((it) => !it.hasAttribute('share-url'));
  let page: ParentPage | undefined;

  function fit(): void {
    if (main.querySelector(':not(:defined)')) return;
    const shown = games.filter(({ offsetParent }) => offsetParent);
    const growth = Math.max(0, ...shown.map((game) => fitGame(game, page?.height ?? innerHeight)));
    const height = Math.ceil(main.getBoundingClientRect().height + growth) + SLACK;
    if (page) send(parent, 'resize', { height });
  }

  function followAddress(address: string): void {
    for (const element of unaddressed) element.setAttribute('share-url', address);
    const { hash } = new URL(address);
    if (hash.startsWith('#puzzle=')) location.replace(hash);
  }

  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.source !== SOURCE || data.type !== 'page') return;
    if (data.detail.address !== page?.address) followAddress(data.detail.address);
    page = data.detail;
    document.documentElement.className = 'followed';
    fit();
  });
  main.querySelector('game-hub')?.addEventListener(PUZZLE_SWITCHED, () => {
    if (page && document.hasFocus()) send(parent, 'reveal', {});
  });
  // A change of size from within the observer would be reported as a loop.
  new ResizeObserver(() => setTimeout(fit)).observe(main);
  addEventListener('resize', fit);
  send(parent, 'ready', {});
}
