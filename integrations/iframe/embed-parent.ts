// Runs in the page around the frames. It gives each the height of its content, and tells it of the page.
import { send, SOURCE, type ParentPage } from './messages.js';

const frames = (): HTMLIFrameElement[] => [
  ...document.querySelectorAll<HTMLIFrameElement>('iframe[data-tile-arcade]'),
];

function describePage({ contentWindow }: HTMLIFrameElement): void {
  // On a phone, innerHeight changes as the page scrolls. Without a doctype, clientHeight is the page's.
  const height = Math.min(innerHeight, document.documentElement.clientHeight || innerHeight);
  send(contentWindow!, 'page', { address: location.href, height } satisfies ParentPage);
}

addEventListener('message', ({ source, data }) => {
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.source !== SOURCE) return;
  if (data.type === 'ready') describePage(frame);
  // A card far down a hub has opened its puzzle, which starts at the top of the frame.
  if (data.type === 'reveal' && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
  if (data.type !== 'resize') return;
  const height = `${data.detail.height}px`;
  Object.assign(frame.style, { height, maxHeight: 'none', boxSizing: 'content-box' });
});

const describeToAll = (): void => frames().forEach(describePage);
addEventListener('resize', describeToAll);
addEventListener('hashchange', describeToAll);
describeToAll();
