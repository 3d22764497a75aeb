import type { words as daily } from '../arcade/game-daily/words.js';
import type { words as hub } from '../arcade/game-hub/words.js';
import type { words as leaderboard } from '../arcade/game-leaderboard/words.js';
import type { words as race } from '../arcade/game-race/words.js';
import type { words as replay } from '../arcade/game-replay/words.js';
import type { words as scoreboard } from '../arcade/game-scoreboard/words.js';
import type { words as stats } from '../arcade/game-stats/words.js';
import type { sharedWords } from '../element/base/shared-words.js';
import type { rules as rules2048 } from '../games/game-2048/rules/index.js';
import type { words as game2048 } from '../games/game-2048/words.js';
import type { rules as mineRules } from '../games/mine-field/rules/index.js';
import type { words as mines } from '../games/mine-field/words.js';
import type { words as blocks } from '../games/tetris-board/words.js';
import type { words as tiles } from '../games/white-tiles/words.js';

type Plural<Key extends string> = `${Key}.${Intl.LDMLPluralRule}`;
type KeyOf<English> = Exclude<keyof English & string, Plural<string>>;

/** A text for each English one, and the plural forms that the language needs. */
type Group<English> = Record<KeyOf<English>, string> &
  Partial<Record<Plural<KeyOf<English>>, string>>;

/** What a language file holds. */
export type Translation = {
  frame: Group<typeof sharedWords.en>;
  'game-2048': Group<typeof game2048.en & typeof rules2048.reasons>;
  'mine-field': Group<typeof mines.en & typeof mineRules.reasons>;
  'tetris-board': Group<typeof blocks.en>;
  'white-tiles': Group<typeof tiles.en>;
  'game-daily': Group<typeof daily.en>;
  'game-hub': Group<typeof hub.en>;
  'game-leaderboard': Group<typeof leaderboard.en>;
  'game-race': Group<typeof race.en>;
  'game-replay': Group<typeof replay.en>;
  'game-scoreboard': Group<typeof scoreboard.en>;
  'game-stats': Group<typeof stats.en>;
};
