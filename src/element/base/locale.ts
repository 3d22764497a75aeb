import type { ReactiveElement } from 'lit';
import { ancestorsOf, rootOf } from './ancestors.js';
import { languages } from './languages.js';
import type { KitSettings } from '../types/settings.js';
import { Translator } from './wording.js';
import { languageTag } from './words-setting.js';
import type { Words, Wording } from '../types/words.js';
import type { Settings } from './settings.js';
import { whileConnected } from './while-connected.js';

/** Follows the nearest `lang`, through shadow roots too, and has the words for it. */
export class Locale {
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings<KitSettings>;
  readonly #dictionaries: readonly Words[];
  #language = 'en';
  #latest?: { settings: Settings<KitSettings>; wording: Wording };

  constructor(
    host: ReactiveElement,
    settings: () => Settings<KitSettings>,
    dictionaries: readonly Words[],
  ) {
    this.#host = host;
    this.#settings = settings;
    this.#dictionaries = dictionaries;
    whileConnected(host, (signal) => {
      const observer = new MutationObserver(() => this.readLanguage());
      for (const root of new Set(ancestorsOf(host).map(rootOf))) {
        observer.observe(root, { subtree: true, attributes: true, attributeFilter: ['lang'] });
      }
      const { listeners } = languages();
      listeners.add(this.#reword);
      signal.addEventListener('abort', () => {
        observer.disconnect();
        listeners.delete(this.#reword);
      });
      this.readLanguage();
      // A language may have arrived while the host was out of the page.
      this.#reword();
    });
  }

  /** It is a new object whenever the settings or the language may have changed. */
  get wording(): Wording {
    const settings = this.#settings();
    if (settings !== this.#latest?.settings) {
      this.#latest = { settings, wording: this.wordingOf(this.#dictionaries) };
    }
    return this.#latest.wording;
  }

  /** Other dictionaries, such as a replayed game's, in this language and with the page's words. */
  wordingOf(dictionaries: readonly Words[]): Wording {
    return new Translator(this.#language, dictionaries, this.#settings().values.words ?? {});
  }

  readLanguage(): void {
    const nearest = (ancestorsOf(this.#host) as HTMLElement[]).find(({ lang }) => lang);
    const language = languageTag(nearest?.lang ?? 'en');
    if (language === this.#language) return;
    this.#language = language;
    this.#reword();
  }

  readonly #reword = (): void => {
    this.#latest = undefined;
    this.#host.requestUpdate();
  };
}
