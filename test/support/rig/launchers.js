import { availableParallelism } from 'node:os';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../browsers.js';
import { LauncherPool } from './launcher-pool.js';
import { WebKitLauncher } from './webkit-launcher.js';

/** A tab that has been touched drops the touches of its later pages, so each file gets its own. */
function withFreshTabs(launcher) {
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

const puppeteerLauncher = (engine) =>
  chromeLauncher({
    puppeteer,
    launchOptions: launchOptions(engine),
    async createPage({ context }) {
      const page = await context.newPage();
      page.setDefaultTimeout(180_000);
      await page.bringToFront();
      return page;
    },
  });

function createLauncher(engine) {
  if (engine === 'webkit') return new WebKitLauncher();
  const launcher = puppeteerLauncher(engine);
  return engine === 'chromium' ? withFreshTabs(launcher) : launcher;
}

const MOST_BROWSERS = 4;

export function launcherFor(engine) {
  // On a desktop WebKit opens real windows, which would take the focus from each other.
  const hasWindows = engine === 'webkit' && (process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  const length = hasWindows ? 1 : Math.min(availableParallelism(), MOST_BROWSERS);
  return new LauncherPool(Array.from({ length }, () => createLauncher(engine)));
}
