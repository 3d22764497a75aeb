import { define } from '../../element/base/define.js';
import { GameRace } from './element.js';

define('game-race', GameRace);

export { GameRace };
export type { RaceEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-race': GameRace;
  }
}
