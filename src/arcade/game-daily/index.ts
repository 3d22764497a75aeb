import { define } from '../../element/base/define.js';
import { GameDaily } from './element.js';

define('game-daily', GameDaily);

export { GameDaily };
export type { DailyEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-daily': GameDaily;
  }
}
