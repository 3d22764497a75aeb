import { define } from '../../element/base/define.js';
import { GameScoreboard } from './element.js';

define('game-scoreboard', GameScoreboard);

export { GameScoreboard };

declare global {
  interface HTMLElementTagNameMap {
    'game-scoreboard': GameScoreboard;
  }
}
