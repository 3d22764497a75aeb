import type { ReactiveElement } from 'lit';
import { isUnset } from '../../engine/options.js';
import type { GivenValues, SettingSpecs } from '../types/settings.js';
import { linkToArcade } from './arcade-link.js';
import { attributeName, readSettings, type Settings } from './settings.js';

/** Gets the names of the values that the page wrote: none if only the element's arcade is another. */
type ChangeListener = (names: string[]) => void;

/**
 * What a page has written to an element's attributes and properties, and to its arcade's. They are
 * not Lit's reactive properties, because they must be checked together and be readable at once.
 */
export class PageValues<Values> {
  readonly specs: SettingSpecs;
  readonly #host: ReactiveElement;
  readonly #own: GivenValues = {};
  /** Attributes that a property overrode before the script loaded. */
  readonly #overridden = new Set<string>();
  readonly #listeners: ChangeListener[] = [];
  #inherited: GivenValues = {};
  #settings?: Settings<Values>;
  #warnedOf: readonly string[] = [];

  constructor(host: ReactiveElement, specs: SettingSpecs) {
    this.specs = specs;
    this.#host = host;
    this.#takeEarlyProperties();
    linkToArcade(host, (inherited, byPage) => {
      const changed = Object.keys(specs).filter(
        (name) => inherited[name] !== this.#inherited[name],
      );
      this.#inherited = inherited;
      this.#changed(byPage ? changed : []);
    });
  }

  /** Everything that is set, unchecked. */
  get written(): GivenValues {
    return { ...this.#inherited, ...this.#own };
  }

  /** Values that are set one after another are checked together, on the first read. */
  get settings(): Settings<Values> {
    if (!this.#settings) {
      this.#settings = readSettings(this.specs, this.written);
      this.warnOf(this.#settings.problems);
    }
    return this.#settings;
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  give(name: string, value: unknown): void {
    if (isUnset(this.specs[name], value)) delete this.#own[name];
    else this.#own[name] = value;
    this.#changed([name]);
  }

  attributeChanged(attribute: string, value: string | null): void {
    const name = Object.keys(this.specs).find((key) => attributeName(key) === attribute);
    if (name && !this.#overridden.delete(name)) this.give(name, value);
  }

  /** Writes the problems that are new to the console. */
  warnOf(problems: readonly string[]): void {
    for (const problem of problems) {
      if (!this.#warnedOf.includes(problem)) console.warn(`<${this.#host.localName}>: ${problem}`);
    }
    this.#warnedOf = problems;
  }

  #changed(names: string[]): void {
    this.#settings = undefined;
    this.#host.requestUpdate();
    for (const listener of this.#listeners) listener(names);
  }

  /** A property that was set before the script loaded would hide its accessor. */
  #takeEarlyProperties(): void {
    const properties = this.#host as unknown as GivenValues;
    for (const name in this.specs) {
      if (!Object.hasOwn(properties, name)) continue;
      this.give(name, properties[name]);
      delete properties[name];
      if (this.#host.hasAttribute(attributeName(name))) this.#overridden.add(name);
    }
  }
}
