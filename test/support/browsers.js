import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const ENGINES = {
  chromium: {
    variable: 'CHROME_PATH',
    programs: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    elsewhere: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    packages: 'chromium',
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox'],
    elsewhere: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    packages: 'firefox-esr',
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    programs: ['WebKitWebDriver'],
    elsewhere: [],
    packages: 'webkit2gtk-driver xvfb',
  },
};

/** The path of an engine's program, or undefined where it is not installed. */
export function findBrowser(engine) {
  const { variable, programs, elsewhere } = ENGINES[engine];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const chosen = process.env[variable];
  return (chosen ? [chosen] : [...onPath, ...elsewhere]).find(existsSync);
}

function howToGet(engine) {
  const { variable, packages } = ENGINES[engine];
  return `${engine} was not found. Install it (Debian: apt-get install ${packages}) or set ${variable} to its path.`;
}

/** The engines that BROWSERS names, which must all be there, or else the first that is installed. */
export function chooseEngines() {
  const known = Object.keys(ENGINES);
  const named = process.env.BROWSERS?.toLowerCase().match(/[^\s,]+/g);
  for (const engine of named ?? []) {
    if (!known.includes(engine)) {
      throw new Error(`BROWSERS names "${engine}", but takes only ${known.join(', ')}.`);
    }
    if (!findBrowser(engine)) throw new Error(howToGet(engine));
  }
  if (named) return { engines: [...new Set(named)], skipped: [] };

  const first = known.find(findBrowser);
  if (!first) throw new Error(['The tests need a browser.', ...known.map(howToGet)].join('\n'));
  const others = known.filter((engine) => engine !== first);
  return { engines: [first], skipped: [`${others.join(' and ')}, which BROWSERS can name.`] };
}

/** Puppeteer's launch options for 'chromium' or 'firefox'. */
export function launchOptions(engine, extraArgs = []) {
  const executablePath = findBrowser(engine);
  if (!executablePath) throw new Error(howToGet(engine));
  const common = { executablePath, timeout: 180_000, protocolTimeout: 600_000 };
  if (engine === 'firefox') return { ...common, browser: 'firefox', args: extraArgs };
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Even when headless, each window would load the address bar's two pop-ups as hidden pages.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...extraArgs,
  ];
  return { ...common, args };
}

/** Starts a headless Chromium that can reach only this machine, and gives Puppeteer's Browser. */
export function launchChromium(extraArgs = []) {
  const loopbackOnly =
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
  return puppeteer.launch(launchOptions('chromium', [loopbackOnly, ...extraArgs]));
}

/** Opens a page with storage of its own. `problems` collects its errors and console warnings. */
export async function openPage(browser, url) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) problems.push(message.text());
  });
  if (url) await page.goto(url);
  return { page, problems, close: () => context.close() };
}
