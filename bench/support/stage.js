import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium, openPage } from '../../test/support/browsers.js';
import { serve } from '../../test/support/server.js';

/** A new page keeps the browser's other processes busy for a moment, on the same cores. */
const SETTLE = 500;

/** `start()` loads the script as a page does, and resolves to the time until the board is laid out. */
const pageOf = ({ markup }) => `<!doctype html><meta charset="utf-8"><body>${markup}
  <script>
    window.game = document.body.firstElementChild;
    window.start = async () => {
      const script = Object.assign(document.createElement('script'), { src: 'stage.js' });
      await new Promise((done) => setTimeout(done, ${SETTLE}));
      console.timeStamp('start');
      const began = performance.now();
      await new Promise((done) => (document.head.appendChild(script).onload = done));
      while ((await game.updateComplete) === false);
      game.getBoundingClientRect();
      console.timeStamp('end');
      return performance.now() - began;
    };
    window.nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  </script>`;

/**
 * Starts Chromium, and calls `measure` with `visit(contender, use)`, which hands `use` that
 * contender's own page, with empty storage and caches. With `isStarted` false, `use` must call the
 * page's `start()`.
 */
export async function onStage(measure) {
  const pages = {};
  const server = await serve('dist', pages);
  let browser;

  async function visit(contender, use, { isStarted = true } = {}) {
    pages['/stage.js'] = contender.script;
    pages['/stage.html'] = pageOf(contender);
    const { page, problems, close } = await openPage(browser);
    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(`${server.url}/stage.html`);
    if (isStarted) await page.evaluate(() => window.start().then(window.nextFrame));
    const result = await use(page);
    // A peer's own warnings are none of our business.
    if (problems.length && !contender.isPeer) throw new Error(`${contender.name}: ${problems[0]}`);
    await close();
    return result;
  }

  try {
    browser = await launchChromium();
    // Chromium loads pages of its own for some seconds after it starts.
    await visit({ markup: '<p></p>', script: '' }, () => sleep(3000));
    return await measure(visit);
  } finally {
    await browser?.close();
    server.close();
  }
}
