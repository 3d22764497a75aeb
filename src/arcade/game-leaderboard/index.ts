import { define } from '../../element/base/define.js';
import { GameLeaderboard, type RankedEvent } from './element.js';

define('game-leaderboard', GameLeaderboard);

export { GameLeaderboard, type RankedEvent };

declare global {
  interface HTMLElementTagNameMap {
    'game-leaderboard': GameLeaderboard;
  }

  interface GlobalEventHandlersEventMap {
    ranked: RankedEvent;
  }
}
