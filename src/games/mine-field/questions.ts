import type { Scene } from '../../kit.js';
import type { Field } from './rules/field.js';
import type { MineFieldOptions } from './rules/options.js';

/** The player's question marks. They are notes, which the save keeps and the rules never see. */
export class Questions {
  readonly cells = new Set<number>();
  readonly #scene: Scene<MineFieldOptions, Field>;

  constructor(scene: Scene<MineFieldOptions, Field>) {
    this.#scene = scene;
  }

  set(cell: number, isMarked: boolean): void {
    this.cells[isMarked ? 'add' : 'delete'](cell);
    this.#scene.session.play.changed.add(cell);
    this.#scene.requestDrawing();
  }

  /** Another game has come. One that was restored gets its saved marks. */
  takeUp(isRestored: boolean): void {
    const { layout, session } = this.#scene;
    const isOwn = isRestored && layout.questionsFor === session.options.seed;
    const saved = isOwn && Array.isArray(layout.questions) ? layout.questions : [];
    this.cells.clear();
    for (const cell of saved) if (session.play.shown[cell] === '#') this.set(+cell, true);
  }

  keep(): void {
    const { layout, session } = this.#scene;
    const questions = [...this.cells];
    if (`${questions}` === `${layout.questions ?? ''}`) return;
    this.#scene.keepLayout({ ...layout, questions, questionsFor: session.options.seed });
  }
}
