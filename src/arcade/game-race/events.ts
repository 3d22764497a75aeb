import type { GameDetail } from '../../element/types/events.js';
import type { Outcome } from './outcome.js';

/** The events of `<game-race>`. */
export interface RaceEventMap {
  raceresult: CustomEvent<GameDetail & { outcome: Outcome }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends RaceEventMap {}
}
