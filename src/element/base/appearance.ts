import type { ReactiveElement } from 'lit';
import type { KitSettings, Theme } from '../types/settings.js';
import { PageScheme } from './page-scheme.js';
import type { Settings } from './settings.js';
import { whileConnected } from './while-connected.js';

export type Look = Exclude<Theme, 'auto' | 'page'>;

/** A unit test's DOM may have no media queries. */
const media = (query: string): MediaQueryList | undefined => globalThis.matchMedia?.(query);

/** The theme that a page has set, if it has set one. */
export const givenTheme = (settings?: Settings<KitSettings>): Theme | undefined =>
  settings && 'theme' in settings.given ? settings.values.theme : undefined;

/** Joins the page's theme with what the reader has asked of their system. */
export class Appearance {
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings<KitSettings>;
  readonly #dark = media('(prefers-color-scheme: dark)');
  readonly #contrast = media('(prefers-contrast: more)');
  readonly #forced = media('(forced-colors: active)');
  readonly #still = media('(prefers-reduced-motion: reduce)');
  readonly #coarse = media('(pointer: coarse)');
  readonly #canAnimate: boolean;
  #pageScheme?: PageScheme;
  #lender?: () => Settings<KitSettings> | undefined;

  constructor(host: ReactiveElement, settings: () => Settings<KitSettings>) {
    this.#host = host;
    this.#settings = settings;
    // A unit test's DOM has no animations, or only a part of them.
    this.#canAnimate = 'getAnimations' in host.ownerDocument;
    whileConnected(host, (signal) => {
      for (const query of [this.#dark, this.#contrast, this.#forced, this.#coarse]) {
        query?.addEventListener?.('change', () => host.requestUpdate(), { signal });
      }
    });
  }

  /** The theme to draw. It is also the class that the styles know it by. */
  get look(): Look {
    const theme = givenTheme(this.#settings()) ?? givenTheme(this.#lender?.());
    if (this.#forced?.matches) return 'contrast';
    if (theme && theme !== 'auto' && theme !== 'page') return theme;
    if (this.#contrast?.matches) return 'contrast';
    const isDark =
      theme === 'page'
        ? (this.#pageScheme ??= new PageScheme(this.#host)).isDark
        : theme && this.#dark?.matches;
    return isDark ? 'dark' : 'original';
  }

  get reducedMotion(): boolean {
    return !this.#canAnimate || !!this.#still?.matches;
  }

  /** The main pointer is a finger. */
  get touch(): boolean {
    return !!this.#coarse?.matches;
  }

  /** Without a theme of its own, the element takes that of another, such as the game inside it. */
  borrowThemeFrom(lender: () => Settings<KitSettings> | undefined): void {
    this.#lender = lender;
  }
}
