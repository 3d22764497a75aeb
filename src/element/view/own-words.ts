import type { GameDefinition, Line, Standing } from '../types/definition.js';
import type { SessionView } from '../types/scene.js';
import type { Wording } from '../types/words.js';

/** What a game's definition says of its results. Each gives nothing where it leaves that to the kit. */
export class OwnWords {
  /** It has the game's dictionaries, which those of an element around the game lack. */
  readonly wording: Wording;
  readonly #game: GameDefinition;

  constructor(game: GameDefinition, wording: Wording) {
    this.#game = game;
    this.wording = wording;
  }

  get shares(): boolean {
    return !!this.#game.share;
  }

  /** A best and a leaderboard's entry don't keep `won`, so any score is taken for a win there. */
  describe({
    score,
    time,
    won = score > 0,
  }: Omit<Standing, 'won'> & { won?: boolean }): string | undefined {
    const line = this.#game.describeResult?.({ score, time, won });
    return line && this.#say(line);
  }

  /** The lines to share of a game that is won or over. */
  share(session: SessionView): string[] {
    const lines = this.#game.share?.(session) ?? [];
    return typeof lines === 'string' ? [lines] : lines.map((line) => this.#say(line));
  }

  #say(line: Line): string {
    return typeof line === 'string' ? line : this.wording.text(...line);
  }
}
