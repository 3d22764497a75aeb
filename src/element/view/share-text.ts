import { windowOf } from '../base/ancestors.js';
import { addressToShare, pageWindowOf, puzzleIn, withPuzzle } from '../base/page-address.js';
import type { Facts } from '../play/attempt.js';
import type { Runner } from '../play/runner.js';
import type { GamePort } from '../play/wrapper-rules.js';
import type { GameDefinition } from '../types/definition.js';
import type { Wording } from '../types/words.js';
import { outcomeOf } from './outcome.js';
import { OwnWords } from './own-words.js';
import { variantNames } from './variant-name.js';

/** The help that a result was reached with, in words. */
export const helpIn = (
  { hinted, undone }: Pick<Facts, 'hinted' | 'undone'>,
  { text }: Wording,
): string[] => [...(hinted ? [text('with-hints')] : []), ...(undone ? [text('with-undo')] : [])];

/** The address in a shared text: that of the page which the reader came to. */
export function sharedAddress(element: Element, { settings }: GamePort): string {
  const address = addressToShare(settings.values.shareUrl ?? pageWindowOf(element).location.href);
  // A hub in a frame notes its open puzzle in that frame's address.
  const puzzle = puzzleIn(windowOf(element).location.href);
  return puzzle ? withPuzzle(address, puzzle) : address;
}

/** The variant of the game on the board, in words. */
export const variantOn = (
  game: GameDefinition,
  { attempt, settings }: GamePort,
  wording: Wording,
): string[] => variantNames(game, attempt.session.options, settings.given, wording);

/** What a game's Share button shares: its wrapper's text, or else a line of its own and the address. */
export function shareTextOf(
  element: Element,
  game: GameDefinition,
  runner: Runner,
  wording: Wording,
): string {
  const { session, wrappersShareText } = runner;
  if (wrappersShareText) return wrappersShareText;
  const { text } = wording;
  const hasOutcome = session.won || session.over;
  const { standing, isDescribed, figures } = hasOutcome
    ? outcomeOf(game, session, wording)
    : { standing: text('result', { score: session.score }), isDescribed: false, figures: [] };
  const line = text('share-text', {
    game: [text('name'), ...variantOn(game, runner, wording)].join(' · '),
    result:
      `${isDescribed ? '' : standing} ${[...figures, ...helpIn(session, wording)].join(' · ')}`.trim(),
  });
  const own = hasOutcome ? new OwnWords(game, wording).share(session) : [];
  return [line, ...own, sharedAddress(element, runner)].join('\n');
}
