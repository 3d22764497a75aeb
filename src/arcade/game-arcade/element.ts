import { ContextProvider } from '@lit/context';
import { css, html } from 'lit';
import { arcadeContext } from '../../element/base/arcade-link.js';
import { storageSettings } from '../../element/base/game-settings.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitSettings } from '../../element/base/settings.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import { shortText, toggle } from '../../engine/options.js';

/**
 * Gives its settings to every game inside it. A game's own attribute wins.
 *
 * @tag game-arcade
 * @slot - The games, and anything else.
 */
export class GameArcade extends KitElement {
  static override settings = {
    ...kitSettings,
    sound: toggle(false),
    ...storageSettings,
    seed: shortText,
  };
  static override styles = [
    kitStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  /**
   * Turns on the games' sound.
   * @attr sound
   */
  declare sound: boolean;

  /**
   * Off keeps the games from reading and writing storage.
   * @attr storage
   */
  declare storage: boolean;

  /**
   * Any id of the signed-in reader, whose data the games keep apart from other users'.
   * @attr user
   */
  declare user: string | null;

  /**
   * The games' seed. `daily` gives everyone the same games each day.
   * @attr seed
   */
  declare seed: string | null;

  readonly #provider = new ContextProvider(this, { context: arcadeContext, initialValue: {} });

  constructor() {
    super();
    // Games hear at once, and not only at this element's next update.
    this.page.onChange(() => {
      if (this.isConnected) this.#provider.setValue(this.settings.given);
    });
  }

  protected override render(): unknown {
    return html`${renderProblems(this.settings.problems)}<slot></slot>`;
  }
}
