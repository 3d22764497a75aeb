import { html, LitElement, type TemplateResult } from 'lit';
import { isUnset, readOptions, type OptionSpec, type OptionSpecs } from '../engine/options.js';
import { fill, type PhraseValues } from '../engine/phrase.js';
import { linkToArcade } from './controllers/arcade-link.js';
import { nearestLang, watchLanguage } from './controllers/language.js';
import { Preferences, type Look } from './controllers/preferences.js';
import {
  attributeName,
  kitSettings,
  readForgivingly,
  type GivenValues,
  type KitSettings,
  type Theme,
} from './settings.js';
import { languageTag, wordingFor, type Wording, type Words } from './words.js';

/**
 * What every element of the kit has: attributes that forgive, a theme and a language.
 *
 * @csspart error - Says which attribute can't be used, and what it takes.
 * @cssprop --tile-arcade-accent - The colour of main buttons, hints and the focus ring.
 * @cssprop --tile-arcade-background - The colour of the frame and of dialogs.
 * @cssprop --tile-arcade-text - The colour of text and icons.
 * @cssprop --tile-arcade-font - The font family.
 * @cssprop --tile-arcade-radius - The radius of corners.
 */
export abstract class KitElement<Settings extends KitSettings = KitSettings> extends LitElement {
  /** Each entry becomes an attribute and a property. */
  static settings: Readonly<Record<string, OptionSpec<unknown>>> = kitSettings;
  /** The built-in words; later ones win. */
  static dictionaries: readonly Words[] = [];

  static override get observedAttributes(): string[] {
    const names = Object.keys(this.settings);
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: KitElement): unknown {
          // A copy, as lists and key tables may be the defaults that all elements share.
          return structuredClone(this.settings[name as keyof KitSettings]);
        },
        set(this: KitElement, value: unknown) {
          this.#give(name, value);
        },
      });
    }
    return [...(super.observedAttributes ?? []), ...names.map(attributeName), 'lang'];
  }

  /**
   * The colours. `auto` follows the system's colour scheme.
   * @attr theme
   */
  declare theme: Theme;

  /**
   * Other words, or another language, as JSON by language and key: `{"fr": {"score": "Points"}}`.
   * @attr words
   */
  declare words: Words | null;

  protected readonly preferences = new Preferences(this);
  readonly #class = this.constructor as typeof KitElement;
  readonly #own: GivenValues = {};
  /** Attributes that a property overrode before the script loaded. */
  readonly #overridden = new Set<string>();
  #inherited: GivenValues = {};
  #given: GivenValues = {};
  #settings!: Settings;
  #problems: string[] = [];
  #sheets?: CSSStyleSheet[];
  #language = 'en';
  #wording?: Wording;
  #stale = true;
  #pageChangedSettings = false;

  constructor() {
    super();
    const properties = this as unknown as GivenValues;
    for (const name in this.#class.settings) {
      if (!Object.hasOwn(this, name)) continue;
      this.#give(name, properties[name]);
      delete properties[name];
      if (this.hasAttribute(attributeName(name))) this.#overridden.add(name);
    }
    watchLanguage(this, () => this.#readLanguage());
    linkToArcade(this, (settings, changed) => {
      this.#inherited = settings;
      this.invalidate(changed);
    });
  }

  override attributeChangedCallback(attribute: string, _old: unknown, value: string | null): void {
    const name = Object.keys(this.#class.settings).find((key) => attributeName(key) === attribute);
    if (name && !this.#overridden.delete(name)) this.#give(name, value);
    // The observer would come too late for an update that is already on its way.
    if (attribute === 'lang') this.#readLanguage();
  }

  protected override firstUpdated(): void {
    this.#sheets = [...this.shadowRoot!.adoptedStyleSheets];
  }

  /** A stay in another document, such as a template's, costs an element its style sheets. */
  protected adoptedCallback(): void {
    if (this.#sheets && this.ownerDocument === document) {
      this.shadowRoot!.adoptedStyleSheets = this.#sheets;
    }
  }

  /** The values in effect. Those set one after another are resolved together, on the first read. */
  protected get settings(): Settings {
    if (this.#stale) this.#resolve();
    return this.#settings;
  }

  /** The usable values that the page or an arcade has set, as they were given. */
  protected get given(): GivenValues {
    return this.settings && this.#given;
  }

  protected get look(): Look {
    return this.preferences.lookOf('theme' in this.given ? this.settings.theme : undefined);
  }

  /** It is a new object whenever the settings or the language may have changed. */
  protected get wording(): Wording {
    const { words } = this.settings;
    return (this.#wording ??= wordingFor(this.#language, [
      ...this.#class.dictionaries,
      words ?? {},
    ]));
  }

  protected text(key: string, values?: PhraseValues): string {
    const template = this.wording.templates[key] ?? key;
    return values ? fill(template, values) : template;
  }

  /** Has the settings resolved again. `byPage` is false when only the surroundings changed. */
  protected invalidate(byPage = true): void {
    this.#stale = true;
    this.#pageChangedSettings ||= byPage;
    this.requestUpdate();
  }

  /** Throws `OptionError` for a value that can't be used, which is then dropped. */
  protected readSettings(given: GivenValues): Settings {
    return readOptions(this.#class.settings as OptionSpecs<Settings>, given);
  }

  protected settingsResolved?(byPage: boolean): void;

  protected override willUpdate(): void {
    if (this.#stale) this.#resolve();
  }

  protected renderProblems(): TemplateResult | undefined {
    if (!this.#problems.length) return;
    const text = this.#problems.join('\n');
    return html`<p part="error" role="alert" lang="en" .textContent=${text}></p>`;
  }

  #readLanguage(): void {
    const language = languageTag(nearestLang(this));
    if (language === this.#language) return;
    this.#language = language;
    this.#wording = undefined;
    this.requestUpdate();
  }

  #give(name: string, value: unknown): void {
    if (isUnset(this.#class.settings[name], value)) delete this.#own[name];
    else this.#own[name] = value;
    this.invalidate();
  }

  #resolve(): void {
    const byPage = this.#pageChangedSettings;
    const problems: string[] = [];
    this.#stale = this.#pageChangedSettings = false;
    this.#wording = undefined;
    this.#given = { ...this.#inherited, ...this.#own };
    this.#settings = readForgivingly((given) => this.readSettings(given), this.#given, problems);
    for (const problem of problems) {
      if (!this.#problems.includes(problem)) console.warn(`<${this.localName}>: ${problem}`);
    }
    this.#problems = problems;
    this.settingsResolved?.(byPage);
  }
}
