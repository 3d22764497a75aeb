import { LitElement } from 'lit';
import { Appearance } from './appearance.js';
import { Locale } from './locale.js';
import { keepOwnScrolling } from './own-scrolling.js';
import { PageValues } from './page-values.js';
import { CLOSED_PUZZLE_CHANGED, isInClosedPuzzle, PUZZLE_SWITCHED } from './presence.js';
import { attributeName, kitSettings, type Settings } from './settings.js';
import type { SettingSpecs, KitSettings, Theme } from '../types/settings.js';
import { StyleSheets } from './style-sheets.js';
import { whileConnected } from './while-connected.js';
import type { Words } from '../types/words.js';

/** Lists and key tables may be the defaults that all elements share, so a page gets a copy. */
const copyOf = (value: unknown): unknown =>
  typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;

/**
 * What every element of the kit has: attributes that forgive, a theme and a language.
 *
 * @csspart error - Says which attribute can't be used, and what it takes.
 * @csspart primary - Goes with the main `button` of a row.
 * @csspart pressed - Goes with a `button` that is switched on.
 * @csspart selected - Goes with the one that is chosen among several, such as a leaderboard's period.
 * @csspart label - The label of a figure.
 * @csspart value - The figure itself.
 * @csspart note - A line of small text.
 * @cssprop --tile-arcade-accent - The colour of main buttons, hints and the focus ring.
 * @cssprop --tile-arcade-background - The colour of the frame and of dialogs.
 * @cssprop --tile-arcade-text - The colour of text and icons.
 * @cssprop --tile-arcade-font - The font family.
 * @cssprop --tile-arcade-font-size - The base size of text, from which all other sizes follow. Without it, that is the browser's.
 * @cssprop --tile-arcade-radius - The radius of corners. With 0, every corner is square.
 * @cssprop --tile-arcade-padding - The space inside the frame, as one length.
 * @cssprop --tile-arcade-border - The frame's border, such as `2px solid black`.
 * @cssprop --tile-arcade-shadow - The frame's `box-shadow`.
 * @cssprop --tile-arcade-success - The colour of what is done or counts, such as a played day or a bar of the statistics.
 * @cssprop --tile-arcade-gold - The colour of what stands out, such as a new best or a won day.
 */
export abstract class KitElement<Values extends KitSettings = KitSettings> extends LitElement {
  /** Each entry becomes an attribute and a property. */
  static settings: SettingSpecs = kitSettings;
  /** The built-in words; later ones win. */
  static dictionaries: readonly Words[] = [];

  static override get observedAttributes(): string[] {
    const names = Object.keys(this.settings);
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: KitElement): unknown {
          return copyOf(this.settings.values[name as keyof KitSettings]);
        },
        set(this: KitElement, value: unknown) {
          this.page.give(name, value);
        },
      });
    }
    return [...(super.observedAttributes ?? []), ...names.map(attributeName), 'lang'];
  }

  /**
   * The colours. `auto` follows the system's colour scheme, and `page` the `color-scheme` that the element inherits.
   * @attr theme
   */
  declare theme: Theme;

  /**
   * Other words, or another language, as JSON by language and key: `{"fr": {"score": "Points"}}`.
   * @attr words
   */
  declare words: Words | null;

  readonly #class = this.constructor as typeof KitElement;
  protected readonly page = new PageValues<Values>(this, this.#class.settings);
  protected readonly locale: Locale = new Locale(
    this,
    () => this.settings,
    this.#class.dictionaries,
  );
  protected readonly appearance: Appearance = new Appearance(this, () => this.settings);
  /** There are some from the first connection on. */
  protected styleSheets?: StyleSheets;

  #isHeldBack = false;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const catchUp = (): void => {
        if (this.#isHeldBack) this.requestUpdate();
        this.#isHeldBack = false;
      };
      this.ownerDocument.addEventListener(PUZZLE_SWITCHED, catchUp, { signal, capture: true });
      catchUp();
    });
  }

  /** The settings in effect. For most elements, the page alone decides them. */
  protected get settings(): Settings<Values> {
    return this.page.settings;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.page.attributeChanged(name, value);
    // The locale's observer would come too late for an update that is already on its way.
    if (name === 'lang') this.locale.readLanguage();
  }

  /** In a hub's closed puzzle nothing is drawn, and the update waits until the puzzle is opened. */
  protected override shouldUpdate(): boolean {
    if (!isInClosedPuzzle(this)) return true;
    this.#isHeldBack = true;
    const news = new Event(CLOSED_PUZZLE_CHANGED, { bubbles: true, composed: true });
    this.dispatchEvent(news);
    return false;
  }

  protected adoptedCallback(): void {
    this.styleSheets?.adopt();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow(this.#class.shadowRootOptions);
    this.styleSheets = new StyleSheets(root, this.#class.elementStyles);
    keepOwnScrolling(root);
    return root;
  }
}
