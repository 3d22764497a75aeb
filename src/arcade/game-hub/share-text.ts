import type { Wording } from '../../element/types/words.js';
import { markOf } from '../finish.js';
import { isDaily, isDone, type Card } from './card.js';

function lineOf(card: Card, { text, figure }: Wording): string {
  const { result } = card;
  const { streak } = card.puzzle.daily!;
  if (!isDone(card)) return `⬜ ${card.name}`;
  const facts = [
    `${markOf(result!, card.puzzle.game!.ranking === 'time')} ${card.name}`,
    card.standing,
    result!.assisted && `💡 ${text('hub-assisted')}`,
    streak > 1 && `🔥 ${figure(streak)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** A line for each daily puzzle, under the site's name and the date. It is empty until one is done. */
export function shareTextOf(
  cards: readonly Card[],
  { date, address }: { date: string; address: string },
  wording: Wording,
): string {
  const dailies = cards.filter(isDaily);
  if (!dailies.some(isDone)) return '';
  const heading = [dailies[0].puzzle.daily!.name, date].filter(Boolean).join(' · ');
  return [heading, ...dailies.map((card) => lineOf(card, wording)), address].join('\n');
}
