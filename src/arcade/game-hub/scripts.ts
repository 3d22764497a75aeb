import type { ReactiveElement } from 'lit';

/** A script that has not come in this many ms is taken to be missing. */
const PATIENCE = 10_000;

/** Waits for the scripts of a hub's puzzles, and names those that never come. */
export class AwaitedScripts {
  readonly #host: ReactiveElement;
  readonly #asked = new Set<string>();
  readonly #overdue = new Set<string>();
  #awaited: readonly string[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get problems(): string[] {
    return [...this.#overdue]
      .filter((tag) => this.#awaited.includes(tag) && !customElements.get(tag))
      .map(
        (tag) => `<${tag}> has not loaded. Check its spelling, and that the page has its script.`,
      );
  }

  await(tags: readonly string[]): void {
    this.#awaited = tags;
    for (const tag of tags.filter((tag) => !this.#asked.has(tag))) {
      const host = this.#host;
      this.#asked.add(tag);
      // The loader can't tell by itself, as a closed puzzle is never near the screen.
      host.dispatchEvent(
        new CustomEvent('tile-arcade-need', { detail: tag, bubbles: true, composed: true }),
      );
      const timer = setTimeout(() => {
        this.#overdue.add(tag);
        host.requestUpdate();
      }, PATIENCE);
      void customElements.whenDefined(tag).then(() => {
        clearTimeout(timer);
        host.requestUpdate();
      });
    }
  }
}
