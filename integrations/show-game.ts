/// <reference types="trusted-types" />
import { piecesIn, type Piece } from './arrange.js';
import type { Settings } from './settings.js';

function configure(element: HTMLElement, { attributes, styles, children }: Piece): void {
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value);
  if (children) showPieces(element, children);
}

const tagsIn = (container: Element): string =>
  [...container.querySelectorAll('*')].map(({ localName }) => localName).join();

/** Makes the pieces the children of `container`. If they are there already, they change in place. */
export function showPieces(container: Element, pieces: Piece[]): void {
  const wanted = pieces.flatMap(piecesIn).map(({ tag }) => tag);
  const isShown = tagsIn(container) === wanted.join();
  const elements = pieces.map((piece, index) => {
    const element = isShown
      ? (container.children[index] as HTMLElement)
      : container.ownerDocument.createElement(piece.tag);
    configure(element, piece);
    return element;
  });
  if (!isShown) container.replaceChildren(...elements);
}

/** A game beside its settings takes no focus from them, leaves no save behind, and is not ranked. */
export function forPreview({ attributes, styles }: Settings): Settings {
  const harmless: Settings['attributes'] = { ...attributes, storage: 'off' };
  delete harmless.autofocus;
  delete harmless.leaderboard;
  return { attributes: harmless, styles };
}

type ScriptPolicy = Pick<TrustedTypePolicy, 'createScriptURL'>;

let scriptPolicy: ScriptPolicy | undefined;

/** For pages that require Trusted Types. Only the kit's own files, as the catalogue names them, come here. */
function trusted(address: string): string {
  scriptPolicy ??= window.trustedTypes?.createPolicy('tile-arcade', { createScriptURL: String });
  return (scriptPolicy?.createScriptURL(address) ?? address) as string;
}

/** Adds a script to a document, unless it is there already, and gives its element. */
export function loadScript(document: Document, address: string): HTMLScriptElement {
  const src = new URL(address, location.href).href;
  const present = [...document.scripts].find((script) => script.src === src);
  // Scripts that are not async run in the order in which they were added.
  const script = Object.assign(document.createElement('script'), {
    src: trusted(src),
    async: false,
  });
  return present ?? document.head.appendChild(script);
}
