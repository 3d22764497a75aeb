import { define } from '../../element/base/define.js';
import { GameStats } from './element.js';

define('game-stats', GameStats);

export { GameStats };

declare global {
  interface HTMLElementTagNameMap {
    'game-stats': GameStats;
  }
}
