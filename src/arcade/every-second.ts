import type { ReactiveElement } from 'lit';
import { watchPage } from '../element/base/presence.js';

/**
 * Calls `tick` once a second while the host can be seen. No timer can aim at midnight, because the
 * device may sleep, travel, or have its clock set.
 */
export function everySecond(host: ReactiveElement, tick: () => void): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  watchPage(host, (visible) => {
    clearInterval(timer);
    if (visible) timer = setInterval(tick, 1000);
  });
}
