import { define } from '../../element/base/define.js';
import { GameArcade } from './element.js';

define('game-arcade', GameArcade);

export { GameArcade };

declare global {
  interface HTMLElementTagNameMap {
    'game-arcade': GameArcade;
  }
}
