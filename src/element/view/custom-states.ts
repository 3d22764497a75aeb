/** The states that a page's styles can ask for with `:state()`. */
export class CustomStates {
  readonly #states?: CustomStateSet;

  constructor(host: HTMLElement) {
    this.#states = host.attachInternals?.().states;
  }

  set(names: readonly string[]): void {
    try {
      this.#states?.clear();
      for (const name of names) this.#states?.add(name);
    } catch {
      // Chrome before 125 refuses names without dashes, and has no `:state()` to read them with.
    }
  }
}
