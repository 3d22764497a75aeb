/** Gives a text that changes in play. A template binds it as `.source` on an element of class `live`. */
export type Source = () => string;

type LiveText = HTMLElement & { source: Source; drawnText?: string };

/** A hidden text of the same shape gives a figure its width, so that it changes with no layout around it. */
function shapeFigure({ dataset }: HTMLElement, text: string): void {
  const shape = text.replace(/\d/g, '0');
  if (dataset.shape !== shape) dataset.shape = shape;
}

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
      if (element.parentElement!.localName === 'b') shapeFigure(element.parentElement!, text);
      setText(element, text);
      element.drawnText = text;
    }
  }
}
