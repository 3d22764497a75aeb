import { define } from '../../element/base/define.js';
import { GameReplay } from './element.js';

define('game-replay', GameReplay);

export { GameReplay };

declare global {
  interface HTMLElementTagNameMap {
    'game-replay': GameReplay;
  }
}
