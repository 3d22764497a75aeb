import { translatable } from '../../element/base/languages.js';

export const words = translatable('game-replay', {
  en: {
    replay: 'Replay',
    play: 'Play',
    speed: 'Speed',
    position: 'Position',
    unfinished: 'Not played to its end',
    'link-damaged': 'This link is damaged.',
    'link-newer': 'This replay needs a newer version of the games.',
    'game-missing': 'The game of this replay is not on this page.',
  },
  zh: {
    replay: '回放',
    play: '播放',
    speed: '速度',
    position: '进度',
    unfinished: '这一局没有下完',
    'link-damaged': '链接已损坏。',
    'link-newer': '这个回放需要更新版本的游戏。',
    'game-missing': '本页没有这个回放的游戏。',
  },
});
