// What the iframe page and embed-parent.js tell each other.

export const SOURCE = 'tile-arcade';

/** The `detail` of a `page` message: what a frame can't see of the page around it. */
export interface ParentPage {
  address: string;
  /** The height of the reader's window, in pixels. */
  height: number;
}

/** Neither side can know the other's origin, which in a sandbox is none at all. */
export const send = (target: Window, type: string, detail: unknown): void =>
  target.postMessage({ source: SOURCE, type, detail }, '*');
