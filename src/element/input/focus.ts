import type { ReactiveController, ReactiveElement } from 'lit';
import { ancestorsOf, isInDialog, rootOf } from '../base/ancestors.js';
import { isOnPagesButton, slotOf } from '../base/slots.js';
import { followPointer, TAP_SLOP } from './follow-pointer.js';

const QUIET = { preventScroll: true, focusVisible: false };

export interface FocusListener {
  /** Names the dialog or menu of the next render, if it has one. */
  dialog(): string | undefined;
  /** Names whatever else covers the board in the next render. */
  cover(): unknown;
  lost(): void;
}

/** Keeps focus in a game as its dialogs come and go, and never takes it from the page unasked. */
export class Focus implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #listener: FocusListener;
  #focused = false;
  /** The last input was no key, so the board needs no focus ring. */
  #byPointer = false;
  #shown = '';
  #movesToDialog = false;

  constructor(host: ReactiveElement, listener: FocusListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
    host.addEventListener('focusin', () => (this.#focused = true));
    host.addEventListener('focusout', ({ relatedTarget }) => {
      if (!host.contains(relatedTarget as Node | null)) this.#lose();
    });
    host.addEventListener('keydown', () => (this.#byPointer = false), true);
    // A page that cancels `pointerdown` keeps the browser from moving the focus.
    host.addEventListener('pointerdown', (down) => this.#takeOnTap(down), true);
    host.addEventListener('mousedown', (event) => {
      if (!this.#isOnGame(event)) return;
      // A clicked button must not keep the focus, or the next Space would click it again.
      event.preventDefault();
      this.takeQuietly();
    });
    // A label around the game would pass the click, and with it the focus, to its control.
    host.addEventListener('click', (event) => {
      const isInLabel = ancestorsOf(host).some(({ localName }) => localName === 'label');
      if (isInLabel && event.target === host && this.#isOnGame(event)) event.preventDefault();
    });
  }

  get isWithin(): boolean {
    return this.#host.contains(rootOf(this.#host).activeElement);
  }

  take(options?: FocusOptions): void {
    (this.#dialog ?? this.#board)?.focus(options);
  }

  /** Takes the focus as a click would: with no scrolling and no ring. */
  takeQuietly(): void {
    this.take(QUIET);
  }

  toBoard(): void {
    this.#board?.focus(this.#byPointer ? QUIET : { preventScroll: true });
  }

  /** A dialog that opens gives the focus to its first button, as it can't focus the game itself. */
  shown(): void {
    const host = this.#host;
    const isTaken = rootOf(host).activeElement?.matches('input, textarea, [autofocus]');
    if (host.autofocus && !isTaken && isInDialog(host)) this.takeQuietly();
  }

  /** Moving an element takes its focus, and most browsers send no event for that. */
  hostConnected(): void {
    if (this.#focused && !this.isWithin) this.#lose();
  }

  hostUpdate(): void {
    const dialog = this.#listener.dialog();
    const shown = `${dialog} ${this.#listener.cover()}`;
    const changes = shown !== this.#shown && this.isWithin;
    this.#shown = shown;
    this.#movesToDialog = changes && !!dialog;
    if (!changes) return;
    const active = this.#host.shadowRoot!.activeElement;
    const stays = active
      ? !active.closest('.overlay,.takes-focus')
      : rootOf(this.#host).activeElement?.closest('[slot=header],[slot=toolbar]');
    // Whatever else has the focus, slotted content included, may be about to go.
    if (dialog || !stays) this.toBoard();
  }

  hostUpdated(): void {
    const host = this.#host;
    const { activeElement, body } = host.ownerDocument;
    if (this.#movesToDialog) this.#dialog?.focus({ preventScroll: true });
    if (!host.hasUpdated && host.autofocus && activeElement === body) {
      this.take({ preventScroll: true });
    }
  }

  get #board(): HTMLElement | null {
    return this.#find('.stage [tabindex="0"]');
  }

  get #dialog(): HTMLElement | null {
    return this.#find('.takes-focus:not([hidden])');
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.shadowRoot?.querySelector(selector) ?? null;
  }

  #isOnGame(event: Event): boolean {
    const origin = event.composedPath()[0] as Element;
    const host = this.#host;
    // The page's own header and toolbar leave the game its keys, as the kit's do.
    const isOnBar =
      ['header', 'toolbar'].includes(slotOf(host, event)!) &&
      !origin.closest('textarea,[contenteditable]');
    return (
      (event.target === host || isOnBar || isOnPagesButton(host, event)) &&
      !origin.closest('select,input,label,[part=error],[part=share-text]')
    );
  }

  /** A finger that only scrolls past takes nothing. */
  #takeOnTap(down: PointerEvent): void {
    this.#byPointer = true;
    if (this.isWithin || !this.#isOnGame(down)) return;
    if (down.pointerType === 'mouse') return this.takeQuietly();
    followPointer(down, (x, y, { type }) => {
      if (type === 'pointerup' && Math.hypot(x, y) < TAP_SLOP) this.takeQuietly();
    });
  }

  #lose(): void {
    this.#focused = false;
    this.#listener.lost();
  }
}
