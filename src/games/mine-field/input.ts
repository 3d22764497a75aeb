import type { Input, Player, Tool } from '../../kit.js';
import { EYE, FLAG } from './icons.js';
import { listenToPinches } from './pinch.js';
import { Pointer, type Gesture } from './pointer.js';
import type { Field } from './rules/field.js';
import type { MineFieldOptions } from './rules/options.js';
import type { MineSettings } from './settings.js';
import type { MineFieldView } from './view.js';
import { clamp, SIZES } from './viewport.js';

/** A press this many ms after zooming in is the second half of a double tap. */
const AFTER_ZOOM = 400;

/** The milliseconds for which a phone vibrates at a long press. */
const BUZZ = 20;

type Mark = 'covered' | 'flag' | 'question';

const STEPS: Record<string, [rows: number, cols: number] | undefined> = {
  left: [0, -1],
  right: [0, 1],
  up: [-1, 0],
  down: [1, 0],
};

export class MineFieldInput implements Input {
  readonly #player: Player<MineFieldOptions, Field, MineSettings>;
  readonly #view: MineFieldView;
  readonly #pointer: Pointer;
  /** What takes back the mark that each long press has set. */
  readonly #undoers = new WeakMap<PointerEvent, () => void>();
  #board?: HTMLElement;
  #pressed: Element[] = [];
  #zoomedAt = -Infinity;

  constructor(player: Player<MineFieldOptions, Field, MineSettings>, view: MineFieldView) {
    this.#player = player;
    this.#view = view;
    this.#pointer = new Pointer(player.follow, {
      longPress: () => player.scene.settings.longPress,
      meant: (gesture, target, down) => this.#point(gesture, target, down),
      takeBack: (down) => {
        this.#undoers.get(down)?.();
        this.#undoers.delete(down);
      },
    });
  }

  attach(board: HTMLElement): void {
    this.#board = board;
    for (const type of Pointer.events) board.addEventListener(type, this.#pointer);
    listenToPinches(this.#view.viewportOf(board));
  }

  press(command: string, repeats: boolean): void {
    const { play } = this.#player.scene.session;
    const [down, across] = STEPS[command] ?? [0, 0];
    const [row, col] = play.placeOf(this.#view.cursor);
    this.#board!.classList.add('keyed');
    this.#view.walkTo(
      clamp(0, row + down, play.rows - 1) * play.cols + clamp(0, col + across, play.cols - 1),
    );
    if (!STEPS[command] && !repeats) this.#play(command as 'reveal' | 'flag');
  }

  releaseAll(): void {
    this.#pointer.release();
  }

  tools(): Tool[] {
    const { scene, confirm } = this.#player;
    const view = this.#view;
    return [
      {
        name: 'flag-mode',
        icon: FLAG,
        showsLabel: true,
        pressed: view.flagMode,
        click: () => (view.flagMode = !view.flagMode),
      },
      {
        name: 'reveal-all',
        icon: EYE,
        inMenu: true,
        disabled: !scene.session.play.canGiveUp,
        click: () => confirm('reveal-all', this.#revealAll),
      },
    ];
  }

  readonly #revealAll = (): boolean => this.#player.act({ type: 'reveal-all' });

  /** Returns whether the gesture has used its press up. */
  #point(gesture: Gesture, target: EventTarget | null, down?: PointerEvent): boolean | void {
    for (const element of this.#pressed.splice(0)) element.classList.remove('pressed');
    const { row, col } = (target as HTMLElement | null)?.dataset ?? {};
    const { play } = this.#player.scene.session;
    // The page may have set another size, which is not drawn yet.
    if (!row || !this.#board?.isConnected || !this.#view.cells?.fits(play)) return;
    const cell = +row * play.cols + +col!;
    if (down && !this.#isSure(gesture, cell, down)) return true;
    if (gesture !== 'press') this.#view.cursor = cell;
    this.#board.classList.remove('keyed');
    if (gesture === 'press') {
      const cells = play.over ? [] : isNaN(+play.shown[cell]) ? [cell] : play.around[cell];
      this.#pressed = cells.map((cell) => this.#view.cells!.elements[cell]);
      for (const element of this.#pressed) element.classList.add('pressed');
    } else if (gesture === 'flag') {
      this.#flagByPress(cell, down!);
      // Before the mines are laid there is nothing to flag, and a slow tap is still a tap.
      return play.canGiveUp;
    } else if (gesture === 'chord') {
      this.#play('chord');
    } else {
      const flags = this.#view.flagMode && cell !== this.#player.scene.hint?.cell;
      if (!(flags && this.#play('flag'))) this.#play('reveal');
    }
  }

  /** Whether a press can only have meant this cell. On cells that are too small, it zooms in. */
  #isSure(gesture: Gesture, cell: number, down: PointerEvent): boolean {
    if (down.timeStamp - this.#zoomedAt < AFTER_ZOOM) return false;
    const sizes = down.pointerType === 'touch' ? SIZES.finger : SIZES.mouse;
    if (!this.#view.viewport!.isTooSmall(sizes)) return true;
    if (gesture === 'press') return false;
    this.#zoomedAt = performance.now();
    this.#view.zoomInAt(cell, sizes, down);
    return false;
  }

  #flagByPress(cell: number, down: PointerEvent): void {
    const { session, settings } = this.#player.scene;
    const before = this.#markAt(cell);
    if (!this.#play('flag') || down.pointerType === 'mouse') return;
    if (settings.vibration) navigator.vibrate?.(BUZZ);
    this.#undoers.set(down, () => {
      if (session === this.#player.scene.session) this.#mark(cell, before);
    });
  }

  /** Acts on the cursor's cell. Revealing a number is a chord, and a hinted flag comes off. */
  #play(wish: 'reveal' | 'flag' | 'chord'): boolean {
    const { scene, act, say } = this.#player;
    const { play } = scene.session;
    const { cursor, questions } = this.#view;
    const [row, col] = play.placeOf(cursor);
    scene.requestDrawing();
    if (wish === 'flag') return this.#mark(cursor, this.#nextMarkAt(cursor));
    // A game that was restarted must not find the marks of the one before in its save.
    questions.keep();
    if (wish === 'chord') return act({ type: wish, row, col });
    if (cursor === scene.hint?.cell) return act(scene.hint.action);
    if (play.fixedStart && play.start >= 0 && cursor !== play.start) {
      this.#view.pointToStart();
      say(['fixed-start']);
      return false;
    }
    return act({ type: +play.shown[cursor] >= 0 ? 'chord' : wish, row, col });
  }

  #markAt(cell: number): Mark {
    if (this.#player.scene.session.play.shown[cell] === 'F') return 'flag';
    return this.#view.questions.cells.has(cell) ? 'question' : 'covered';
  }

  #nextMarkAt(cell: number): Mark {
    const mark = this.#markAt(cell);
    if (mark === 'covered') return 'flag';
    return mark === 'flag' && this.#player.scene.settings.questionMarks ? 'question' : 'covered';
  }

  /** Returns whether the cell has taken the mark. */
  #mark(cell: number, mark: Mark): boolean {
    const { scene, act, announce } = this.#player;
    const { play } = scene.session;
    const { questions } = this.#view;
    const [row, col] = play.placeOf(cell);
    if (play.over || !isNaN(+play.shown[cell])) return false;
    const movesFlag = (mark === 'flag') !== (play.shown[cell] === 'F');
    if (movesFlag && !act({ type: 'flag', row, col })) return false;
    questions.set(cell, mark === 'question');
    questions.keep();
    if (mark === 'question' || !movesFlag) announce(scene.wording.text(mark));
    return true;
  }
}
