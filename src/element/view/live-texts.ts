/** Gives a text that changes in play. A template binds it as `.source` on an element of class `live`. */
export type Source = () => string;

type LiveText = HTMLElement & { source: Source; drawnText?: string };

/** Separators are about half as wide as digits. */
const widthOf = (text: string): number => text.length - (text.split(/[:.,'’\s]/).length - 1) / 2;

/** Keeps the text node, and with it its box. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild;
  // There is no text node at first, nor once a browser has translated the page.
  if (node?.nodeType === Node.TEXT_NODE) node.nodeValue = text;
  else element.textContent = text;
}

/** The figures and announcements that an action changes, which are drawn without a render. */
export class LiveTexts {
  #elements: Iterable<LiveText> = [];

  /** Looks for them anew, after a render. */
  find(root: ParentNode): void {
    this.#elements = root.querySelectorAll<LiveText>('.live');
  }

  draw(): void {
    for (const element of this.#elements) {
      const text = element.source();
      if (text === element.drawnText) continue;
      // With a width of its own, a figure can change without a layout of its surroundings.
      if (element.localName === 'b' && text.length !== element.drawnText?.length) {
        element.style.width = `${widthOf(text)}ch`;
      }
      setText(element, text);
      element.drawnText = text;
    }
  }
}
