import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser } from '../browsers.js';
import { stroke, WebDriver } from './webdriver.js';

// With no window manager, focus follows Xvfb's pointer, which rests at the centre of the screen.
// This puts the window's toolbar under it.
const SCREEN = '1920x1400x24';
const WINDOW_CORNER = { x: 950, y: 698 };

/**
 * Runs tests in WebKitGTK. The stock WebDriver launcher cannot hold a key down, so this one speaks
 * WebDriver itself, and offers the part of Puppeteer's Page that the input commands use.
 */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  concurrency = 1;
  #xvfb;
  #driver;
  #activeSession;
  #page = this.#createPage();

  /** Each file gets a browser of its own, so that nothing that one leaves behind can end the next. */
  async startSession(sessionId, url) {
    this.#driver ??= await this.#startDriver();
    await this.#driver.openSession();
    this.#activeSession = sessionId;
    await this.#setViewport({ width: 800, height: 600 });
    await this.#driver.send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeSession = undefined;
    await this.#driver.closeSession();
    return {};
  }

  async startDebugSession() {
    throw new Error('Debug in Chromium or Firefox, or run with --manual.');
  }

  isActive(sessionId) {
    return this.#activeSession === sessionId;
  }

  /** The runner asks only when it has lost the page. */
  getBrowserUrl() {
    console.error(`WebKit lost its page. It last wrote:\n${this.#driver.output}`);
    return this.#driver.send('GET', '/url').catch((error) => `nowhere (${error.message})`);
  }

  async stop() {
    try {
      await this.#driver?.closeSession();
    } finally {
      this.#driver?.kill();
      this.#xvfb?.kill();
    }
  }

  getPage() {
    return this.#page;
  }

  #createPage() {
    const perform = (source) => this.#driver.send('POST', '/actions', { actions: [source] });
    // WebKit tracks one held key for each source, so every key is a source of its own.
    const keys = (...actions) => perform({ id: actions[0].value, type: 'key', actions });
    const pointer = (...actions) => perform({ id: 'mouse', type: 'pointer', actions });
    return {
      keyboard: {
        down: (value) => keys({ type: 'keyDown', value }),
        up: (value) => keys({ type: 'keyUp', value }),
        type: (text) => keys(...[...text].flatMap(stroke)),
      },
      mouse: {
        move: (x, y) => pointer({ type: 'pointerMove', x, y, duration: 0 }),
        down({ button }) {
          if (button !== 'left') throw new Error('This needs hasMouseButtons: see input.js.');
          return pointer({ type: 'pointerDown', button: 0 });
        },
        up: () => pointer({ type: 'pointerUp', button: 0 }),
      },
      setViewport: (size) => this.#setViewport(size),
    };
  }

  async #startDriver() {
    const env = { ...process.env };
    if (!env.DISPLAY && !env.WAYLAND_DISPLAY) {
      env.DISPLAY = await this.#startDisplay();
      // Xvfb has no GPU, and WebKit's compositor thread can crash in Mesa's software driver (22.3).
      env.WEBKIT_DISABLE_COMPOSITING_MODE ??= '1';
    }
    return WebDriver.start(findBrowser('webkit'), env);
  }

  /** Xvfb picks a free display itself and writes its number, so that runs at once never clash. */
  async #startDisplay() {
    const args = ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
    const xvfb = (this.#xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] }));
    process.once('exit', () => xvfb.kill());
    await once(xvfb, 'spawn').catch((cause) => {
      throw new Error('WebKit needs a display or Xvfb (Debian: apt-get install xvfb).', { cause });
    });
    const [number] = await once(xvfb.stdout, 'data');
    return `:${String(number).trim()}`;
  }

  /** WebDriver sizes the window, which is larger than the page by its toolbar. */
  async #setViewport({ width, height }) {
    const [sides, toolbar] = await this.#driver.evaluate(() => [
      window.outerWidth - window.innerWidth,
      window.outerHeight - window.innerHeight,
    ]);
    await this.#driver.send('POST', '/window/rect', {
      ...WINDOW_CORNER,
      width: width + sides,
      height: height + toolbar,
    });
  }
}
