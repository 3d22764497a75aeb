// A blog post with the four games below the fold, through the loader, beside the same post without
// them, on Lighthouse's slow phone. The two take turns, and figures are medians. Scrolling is a
// timespan with the CPU really slowed, from the top of the post until all four games are drawn.
import { setTimeout as sleep } from 'node:timers/promises';
import { navigation, startTimespan } from 'lighthouse';
import { launchChromium, openPage } from '../test/support/browsers.js';
import { serve } from '../test/support/server.js';
import { GAMES } from './support/contenders.js';
import { median, ms } from './support/figures.js';

const ROUNDS = 3;
const SCROLL = { px: 150, every: 100 };
const flags = { onlyCategories: ['performance'], disableFullPageScreenshot: true };

const prose = (paragraphs) =>
  `<p>${'A paragraph of a post that somebody reads on a phone. '.repeat(12)}</p>`.repeat(
    paragraphs,
  );

const post = (head, tags) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>A post</title>${head}<h1>A post</h1>
  ${prose(12)}${tags.map((tag) => `<${tag}></${tag}>${prose(2)}`).join('')}`;

const LOADER =
  '<link rel="stylesheet" href="tile-arcade.css"><script type="module" src="loader.js"></script>';
const PAGES = { '/plain.html': post('', []), '/games.html': post(LOADER, GAMES) };

const figuresOf = ({ lhr: { categories, audits } }) => ({
  score: Math.round(100 * categories.performance.score),
  blocking: audits['total-blocking-time'].numericValue,
  shift: audits['cumulative-layout-shift'].numericValue,
});

async function scrollThrough(page) {
  const timespan = await startTimespan(page, { flags });
  const step = (px) => (scrollBy(0, px), scrollY + innerHeight < document.body.scrollHeight);
  while (await page.evaluate(step, SCROLL.px)) await sleep(SCROLL.every);
  await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
  return timespan.endTimespan();
}

async function visit(browser, url) {
  const { page, close } = await openPage(browser);
  const load = figuresOf(await navigation(page, url, { flags }));
  const scroll = figuresOf(await scrollThrough(page));
  await close();
  return { load, scroll };
}

export default async function () {
  const server = await serve('dist', PAGES);
  const browser = await launchChromium();
  const runs = { games: [], plain: [] };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, own] of Object.entries(runs)) {
        own.push(await visit(browser, `${server.url}/${name}.html`));
      }
    }
  } finally {
    await browser.close();
    server.close();
  }

  function row(figure, phase, name, format, target, most = 0) {
    const [own, plain] = Object.values(runs).map((all) =>
      median(all.map((run) => run[phase][name])),
    );
    const met = name === 'score' ? own >= plain : own <= most;
    return {
      figure: `a post with four games: ${figure}`,
      value: format(own),
      baseline: format(plain),
      target,
      met,
    };
  }
  const shift = (value) => value.toFixed(3);
  return [
    row('performance score', 'load', 'score', String, 'that of the post without them'),
    row('blocking time on loading', 'load', 'blocking', ms, 'none'),
    row('layout shift on loading', 'load', 'shift', shift, 'none'),
    row('blocking time on scrolling to them', 'scroll', 'blocking', ms, 'under 100 ms', 100),
    row('layout shift on scrolling to them', 'scroll', 'shift', shift, 'none'),
  ];
}
