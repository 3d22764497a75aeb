import type { GameDefinition } from '../../element/types/definition.js';
import { isTimed } from '../../element/play/clock.js';
import { openReplay } from '../../engine/open-replay.js';
import { Playback, type Recording } from '../../engine/playback.js';
import { writeReplay } from '../../engine/replay-format.js';
import type { Rules } from '../../engine/rules.js';
import { Session } from '../../engine/session.js';
import { linkTo } from './address.js';

/** Some chat programs take no longer message, so a link over this is made shorter if it can be. */
const SHORT_LINK = 2000;
const LONGEST_LINK = 8000;

/** The same game played in no time, at one character a move. It suits only a game without a clock. */
export function withoutTimes(rules: Rules, recording: Recording): string {
  const playback = new Playback(rules, recording);
  const copy = new Session(rules, recording.options);
  while (playback.nextTime < Infinity) {
    const action = playback.step();
    if (action) copy.act(action);
    else if (playback.session.over) copy.end();
    else copy.markHinted();
  }
  return writeReplay(copy);
}

/** The link that challenges a friend to a game; `null` if the game is too long for one. */
export function challengeOf(game: GameDefinition, replay: string, address: string): string | null {
  let link = linkTo(address, replay);
  if (link.length > SHORT_LINK && game.clock === 'turns') {
    const { rules, recording } = openReplay(replay, () => game.rules);
    const session = new Session(rules, recording.options);
    if (!isTimed(game, session)) link = linkTo(address, withoutTimes(rules, recording));
  }
  return link.length > LONGEST_LINK ? null : link;
}
