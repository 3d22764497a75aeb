import type { GameStatics } from '../../element/base/game-classes.js';
import type { Locale } from '../../element/base/locale.js';
import type { GameElement } from '../../element/game-element.js';
import type { Picture } from '../../element/types/picture.js';
import type { Wording } from '../../element/types/words.js';
import { formatTime } from '../../element/view/pieces.js';
import { dateIn } from '../../engine/calendar.js';
import { portOf } from '../find-games.js';
import { figureOf, ownWordsOf, type Finish } from '../finish.js';
import type { GameDaily } from '../game-daily/element.js';
import type { HubPuzzle } from './puzzles.js';

/** What a hub says of one puzzle. */
export interface Card {
  readonly puzzle: HubPuzzle;
  /** There is none until the puzzle's scripts have arrived. */
  readonly state?: 'new' | 'playing' | 'done';
  readonly name: string;
  readonly picture?: Picture;
  /** Today's result, or how far the game has come. */
  readonly standing: string;
  /** The streak, or the best of a bare game. */
  readonly record: string;
  readonly result?: Finish & { assisted: boolean };
  readonly isLost?: boolean;
}

type Facts = Omit<Card, 'puzzle' | 'name' | 'picture'>;

function resultOf(result: Finish, game: GameElement, locale: Locale): string {
  const { wording } = locale;
  const own = ownWordsOf(game.localName, locale);
  if (game.ranking !== 'time' || own?.describe(result)) {
    return figureOf(result, false, wording, own).labelled;
  }
  return wording.text(result.won ? 'hub-won-in' : 'hub-lost', {
    time: formatTime(result.time, true),
  });
}

const progressOf = (game: GameElement, { text }: Wording): string =>
  game.ranking === 'time' ? text('hub-playing') : text('hub-playing-at', { score: game.score });

const isInPlay = ({ status }: GameElement): boolean => status === 'playing' || status === 'paused';

function dailyFacts(daily: GameDaily, game: GameElement, locale: Locale): Facts {
  const { wording } = locale;
  const { text } = wording;
  const { streak } = daily;
  const today = dateIn(daily.timezone);
  const puzzle = portOf(game)!.plan.puzzle;
  // While the player is at another day of the archive, the card is still today's.
  const isOtherDay = daily.today !== today && puzzle?.asked;
  const result = isOtherDay ? daily.history.find(({ date }) => date === today) : daily.result;
  const number = isOtherDay ? null : daily.number;
  const record = streak ? text('hub-streak', { streak }) : text('hub-no-streak');
  // A game that was begun yesterday holds today's puzzle back, even if it is won.
  const holdsTodayBack = daily.today !== today;
  if (!isOtherDay && isInPlay(game) && (!result || holdsTodayBack)) {
    return { state: 'playing', standing: progressOf(game, wording), record };
  }
  if (!result) {
    return {
      state: 'new',
      standing: number ? text('hub-number', { number }) : text('hub-new'),
      record,
    };
  }
  const isLost = game.ranking === 'time' && !result.won;
  return { state: 'done', standing: resultOf(result, game, locale), record, result, isLost };
}

function bareFacts(game: GameElement, locale: Locale): Facts {
  const { wording } = locale;
  const { text, figure } = wording;
  const { best, ranking } = game;
  const value =
    best &&
    (ownWordsOf(game.localName, locale)?.describe(best) ??
      (ranking === 'time' ? formatTime(best.time, true) : figure(best.score)));
  const record = value ? `${text('best')} ${value}` : '';
  if (isInPlay(game)) return { state: 'playing', standing: progressOf(game, wording), record };
  return { state: 'new', standing: text('hub-any-time'), record };
}

export function cardOf(puzzle: HubPuzzle, locale: Locale): Card {
  const { game, daily, child } = puzzle;
  if (!game) return { puzzle, name: '', standing: '', record: '' };
  return {
    puzzle,
    name: child.getAttribute('data-title')?.trim() || game.displayName,
    picture: (game.constructor as unknown as GameStatics).definition.picture,
    ...(daily ? dailyFacts(daily, game, locale) : bareFacts(game, locale)),
  };
}

/** Only a daily puzzle is part of the day, and can be finished. */
export const isDaily = ({ puzzle }: Card): boolean => !!puzzle.daily;

export const isDone = ({ state }: Card): boolean => state === 'done';

/** The first unfinished puzzle after this one, going round. */
export function nextAfter(card: Card, cards: readonly Card[]): Card | undefined {
  const index = cards.indexOf(card);
  const others = [...cards.slice(index + 1), ...cards.slice(0, index)];
  return others.find((other) => isDaily(other) && !isDone(other));
}
