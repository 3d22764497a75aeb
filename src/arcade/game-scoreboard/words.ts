import { translatable } from '../../element/base/languages.js';

export const words = translatable('game-scoreboard', {
  en: {
    scoreboard: 'Scores',
    game: 'Game',
    now: 'This game',
    'no-games': 'There are no games to show.',
  },
  zh: { scoreboard: '得分榜', game: '游戏', now: '本局', 'no-games': '没有可显示的游戏。' },
});
