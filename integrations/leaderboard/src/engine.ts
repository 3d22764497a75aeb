// All that the server takes from the games' package. The build compiles it in.
export { argumentsOf } from '../../../src/engine/actions.js';
export {
  dailySeed,
  dateIn,
  dateOf,
  dayOf,
  LOCAL,
  nextDateAt,
} from '../../../src/engine/calendar.js';
export { rulesOf } from '../../../src/engine/find-rules.js';
export { strictOptions } from '../../../src/engine/game-options.js';
export { verify } from '../../../src/engine/index.js';
export { openReplay } from '../../../src/engine/open-replay.js';
export type { Rules } from '../../../src/engine/rules.js';
export { formsOf, Session } from '../../../src/engine/session.js';
export { allRules } from '../../../src/games/rules.js';
