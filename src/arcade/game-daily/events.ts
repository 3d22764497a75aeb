import type { GameDetail } from '../../element/types/events.js';

interface PuzzleDetail extends GameDetail {
  date: string;
  number: number | null;
}

/** The events of `<game-daily>`. */
export interface DailyEventMap {
  dailychange: CustomEvent<PuzzleDetail & { seed: string }>;
  dailyresult: CustomEvent<
    PuzzleDetail & {
      score: number;
      won: boolean;
      time: number;
      streak: number;
      replay: string;
      late?: true;
    }
  >;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends DailyEventMap {}
}
