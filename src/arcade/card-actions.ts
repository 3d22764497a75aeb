import { nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Look } from '../element/base/appearance.js';
import type { Wording, Words } from '../element/types/words.js';
import { CLOSE, PLAY, SHARE } from '../element/view/icons.js';
import { renderButton } from '../element/view/pieces.js';
import { renderNestedReplay } from './game-replay/nested.js';
import { ShareNotice } from './share-notice.js';
import type { WrappedGame } from './wrapped-game.js';

/** The Share and Replay buttons of a result, and what they open. */
export class CardActions {
  readonly #host: ReactiveElement;
  readonly #wrapped: WrappedGame;
  readonly #sharing: ShareNotice;
  #showsReplay = false;

  constructor(host: ReactiveElement, wrapped: WrappedGame) {
    this.#host = host;
    this.#wrapped = wrapped;
    this.#sharing = new ShareNotice(host);
  }

  reset(): void {
    this.#sharing.clear();
    this.#showsReplay = false;
  }

  /** It does nothing without a text. */
  async share(text?: string): Promise<void> {
    const wrapped = this.#wrapped;
    if (text) await this.#sharing.share(wrapped.game!, wrapped.definition.rules.game, text);
  }

  renderShareButton(name: string, label: string, click: () => void): TemplateResult {
    return renderButton({ name, label, icon: SHARE, showsLabel: true, primary: true, click });
  }

  renderReplayButton(label: string): TemplateResult {
    const expanded = this.#showsReplay;
    const click = (): void => {
      this.#showsReplay = !expanded;
      this.#host.requestUpdate();
    };
    const icon = expanded ? CLOSE : PLAY;
    return renderButton({ name: 'replay', label, icon, showsLabel: true, expanded, click });
  }

  /** Says what came of sharing, and offers the text in another way. */
  renderNews(wording: Wording): TemplateResult {
    return this.#sharing.render(wording);
  }

  renderReplay(replay: string | null | undefined, look: Look, words: Words | null): unknown {
    if (!this.#showsReplay || !replay) return nothing;
    return renderNestedReplay(replay, look, words);
  }
}
