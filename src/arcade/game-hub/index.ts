import { define } from '../../element/base/define.js';
import { GameHub } from './element.js';

define('game-hub', GameHub);

export { GameHub };

declare global {
  interface HTMLElementTagNameMap {
    'game-hub': GameHub;
  }
}
