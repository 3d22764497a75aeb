// Real, trusted input for browser tests. Await every call.
// A target is an element, meaning its centre, or a point `{ x, y }` in the viewport.
// After each test, whatever is still held is let go, and the viewport and media are put back.
import { executeServerCommand } from '@web/test-runner-commands';

const DEFAULT_VIEWPORT = { width: 800, height: 600 };
/** How long a swipe or a drag takes, unless a test says. */
const FLICK_MS = 60;
const MEDIA_FEATURES = {
  colorScheme: 'prefers-color-scheme',
  reducedMotion: 'prefers-reduced-motion',
  forcedColors: 'forced-colors',
  contrast: 'prefers-contrast',
};

/** 'chromium', 'firefox' or 'webkit'. */
export const engine = /Chrome\//.test(navigator.userAgent)
  ? 'chromium'
  : /Firefox\//.test(navigator.userAgent)
    ? 'firefox'
    : 'webkit';

/** Whether the touch functions work here: `(hasTouch ? it : it.skip)(…)`. */
export const hasTouch = engine === 'chromium';
/** Whether events bear exactly the times that `ms` and `gap` ask for. Elsewhere they may be later. */
export const hasTimestamps = engine === 'chromium';
/** Whether `emulateMedia` works here. */
export const hasMediaEmulation = engine === 'chromium';
/** Whether `collectGarbage` works here. */
export const hasGarbageCollection = engine === 'chromium';
/** Whether the right and middle buttons work here; WebKit's driver never lets them go. */
export const hasMouseButtons = engine !== 'webkit';
/** Whether `setViewport` reaches a phone's width here; WebKit stops at about 450 px. */
export const hasNarrowViewport = engine !== 'webkit';

const cleanUps = new Map();

afterEach(async () => {
  const pending = [...cleanUps.values()];
  for (const cleanUp of pending) await cleanUp();
  cleanUps.clear();
});

const run = (steps) => executeServerCommand('input', steps);

/** Set when the page is scrolled. WebKit aims at the old place until it has drawn the new one. */
let scrolled = false;

// WebKit scrolls to the focus in a later task, and until then a game out of sight takes no keys.
if (engine === 'webkit') {
  addEventListener('focusin', (event) => {
    const { top, bottom } = event.composedPath()[0].getBoundingClientRect();
    scrolled ||= bottom < 0 || top > innerHeight;
  });
}

async function send(...steps) {
  if (scrolled) await nextFrame().then(nextFrame).then(nextFrame);
  scrolled = false;
  cleanUps.set('input', () => run([['release']]));
  await run(steps);
  // What the input has changed is drawn by then.
  if (!document.hidden) await nextFrame().then(() => new Promise((done) => setTimeout(done)));
}

/** Resolves at the next animation frame. */
export const nextFrame = () => new Promise(requestAnimationFrame);

/** The point at fractions of an element's width and height. An element out of view is scrolled to. */
export function pointIn(element, across = 0.5, down = 0.5) {
  const measure = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width * across, y: top + height * down };
  };
  const { x, y } = measure();
  if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight) {
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    scrolled = true;
  }
  return measure();
}

function pointOf(target) {
  if (!target) throw new Error(`Input needs an element or a point, but was given ${target}.`);
  return 'getBoundingClientRect' in target ? pointIn(target) : { x: target.x, y: target.y };
}

/** The start of a stroke, and four points along it. It ends at a target, or `{ dx, dy }` away. */
function stroke(from, to) {
  const start = pointOf(from);
  const { dx = 0, dy = 0 } = to;
  const end = 'dx' in to || 'dy' in to ? { x: start.x + dx, y: start.y + dy } : pointOf(to);
  return [0, 0.25, 0.5, 0.75, 1].map((part) => ({
    x: start.x + (end.x - start.x) * part,
    y: start.y + (end.y - start.y) * part,
  }));
}

/** Presses keys in turn, by `KeyboardEvent.code`: `press('KeyA', 'Space', 'ShiftLeft+Tab')`. */
export function press(...keys) {
  const steps = keys.flatMap((chord) => {
    const codes = chord.split('+');
    return [
      ...codes.map((code) => ['keyDown', code]),
      ...codes.toReversed().map((code) => ['keyUp', code]),
    ];
  });
  return send(...steps);
}

/** Holds a key. It does not repeat by itself. */
export const keyDown = (code) => send(['keyDown', code]);

/** Lets a held key go. */
export const keyUp = (code) => send(['keyUp', code]);

/** Types text into whatever has focus. */
export const type = (text) => send(['type', text]);

/** Moves the mouse to a target. */
export const mouseMove = (target) => send(['mouseMove', pointOf(target)]);

/** Holds `button` ('left', 'middle' or 'right') at a target, or where the mouse is. */
export const mouseDown = (target, { button = 'left' } = {}) =>
  send(...(target ? [['mouseMove', pointOf(target)]] : []), ['mouseDown', button]);

/** Lets `button` go at a target, or where the mouse is. */
export const mouseUp = (target, { button = 'left' } = {}) =>
  send(...(target ? [['mouseMove', pointOf(target)]] : []), ['mouseUp', button]);

/** Clicks a target: `click(cell)`, `click(cell, { button: 'right' })`. */
export const click = (target, { button = 'left' } = {}) =>
  send(['mouseMove', pointOf(target)], ['mouseDown', button], ['mouseUp', button]);

/** Clicks a target twice, `gap` milliseconds apart. */
export function doubleClick(target, { gap = 130 } = {}) {
  const point = pointOf(target);
  const once = [
    ['mouseMove', point],
    ['mouseDown', 'left'],
    ['mouseUp', 'left'],
  ];
  return send(...once, ['wait', gap], ...once);
}

/** Spreads steps evenly over `ms`. */
const paced = (steps, ms) => steps.flatMap((step) => [['wait', ms / steps.length], step]);

/** Drags with the mouse to a target or by a distance, in `ms`: `drag(board, { dx: -80 })`. */
export function drag(from, to, { button = 'left', ms = FLICK_MS } = {}) {
  const [start, ...moves] = stroke(from, to).map((point) => ['mouseMove', point]);
  return send(start, ['mouseDown', button], ...paced(moves, ms), ['mouseUp', button]);
}

/** Touch events reach the page with its next frame, which may be after the command has returned. */
async function touch(...steps) {
  await send(...steps);
  await nextFrame();
}

/** Puts a finger on a target. Give each finger that is down at once its own number. */
export const touchStart = (target, finger = 0) => touch(['touchStart', finger, pointOf(target)]);

/** Moves a finger that is down to a target. */
export const touchMove = (target, finger = 0) => touch(['touchMove', finger, pointOf(target)]);

/** Lifts one finger. */
export const touchEnd = (finger = 0) => touch(['touchEnd', finger]);

/** Cancels every touch, as the system does when it takes a gesture over. */
export const touchCancel = () => touch(['touchCancel']);

/** Taps a target. */
export const tap = (target, finger = 0) =>
  touch(['touchStart', finger, pointOf(target)], ['touchEnd', finger]);

/** Taps a target twice, `gap` milliseconds apart. */
export function doubleTap(target, { gap = 130 } = {}) {
  const once = [
    ['touchStart', 0, pointOf(target)],
    ['touchEnd', 0],
  ];
  return touch(...once, ['wait', gap], ...once);
}

/** Swipes to a target or by a distance, in `ms`: `swipe(board, { dy: 100 }, { ms: 250 })`. */
export function swipe(from, to, { finger = 0, ms = FLICK_MS } = {}) {
  const [start, ...points] = stroke(from, to);
  const moves = points.map((point) => ['touchMove', finger, point]);
  return touch(['touchStart', finger, start], ...paced(moves, ms), ['touchEnd', finger]);
}

/** Resizes the viewport, which is 800 by 600 at first, and waits for the page to follow. */
export async function setViewport({ width, height }) {
  cleanUps.set('viewport', () => setViewport(DEFAULT_VIEWPORT));
  await run([['viewport', { width, height }]]);
  const deadline = performance.now() + 10_000;
  while (innerWidth !== width || innerHeight !== height) {
    if (performance.now() > deadline) {
      throw new Error(`The viewport is ${innerWidth}x${innerHeight}, not ${width}x${height}.`);
    }
    await nextFrame();
  }
  await nextFrame();
}

/**
 * Sets the user's preferences, and unsets those left out: `{ colorScheme: 'dark', reducedMotion:
 * 'reduce', forcedColors: 'active', contrast: 'more', pointer: 'coarse' }`.
 */
export async function emulateMedia({ pointer, ...preferences } = {}) {
  cleanUps.set('media', emulateMedia);
  const features = Object.entries(preferences).map(([preference, value]) => {
    if (!MEDIA_FEATURES[preference]) throw new Error(`"${preference}" cannot be emulated.`);
    return { name: MEDIA_FEATURES[preference], value };
  });
  await run([['media', features, pointer === 'coarse']]);
  await nextFrame();
}

/** Collects garbage, after which a WeakRef to anything unreachable is empty. */
export async function collectGarbage() {
  await nextFrame();
  await run([['collectGarbage']]);
}
