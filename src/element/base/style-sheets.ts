import { adoptStyles, unsafeCSS, type CSSResultOrNative } from 'lit';
import type { Shape } from '../types/scene.js';

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');

/** The style sheets of a shadow root, in whichever document it is. */
export class StyleSheets {
  readonly #root: ShadowRoot;
  readonly #styles: readonly CSSResultOrNative[];
  #shapeRule = '';

  constructor(root: ShadowRoot, styles: readonly CSSResultOrNative[]) {
    this.#root = root;
    this.#styles = styles;
    this.adopt();
  }

  /** A sheet carries it, as the host's `style` attribute belongs to the page. */
  setShape(shape: Shape): void {
    const properties = Object.entries(shape).map(([name, value]) => `--ta-${name}:${value}`);
    const rule = `:host{${properties.join(';')}}`;
    if (rule === this.#shapeRule) return;
    this.#shapeRule = rule;
    this.adopt();
  }

  /** A sheet serves only the document that made it, so a move to another needs new ones. */
  adopt(): void {
    const root = this.#root;
    const styles = [...this.#styles, ...(this.#shapeRule ? [unsafeCSS(this.#shapeRule)] : [])];
    const view = root.ownerDocument.defaultView;
    if (root.ownerDocument === document) {
      adoptStyles(root, styles);
    } else if (view) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(styles.map(textOf).join(''));
      root.adoptedStyleSheets = [sheet];
    }
  }
}
