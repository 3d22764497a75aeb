// The arcade and the hub come first, so that games already in the page start with their settings.
export * from './arcade/game-arcade/index.js';
export * from './arcade/game-hub/index.js';
export * from './games/index.js';
export * from './arcade/game-leaderboard/index.js';
export * from './arcade/game-scoreboard/index.js';
export * from './arcade/game-replay/index.js';
export * from './arcade/game-stats/index.js';
export * from './arcade/game-daily/index.js';
export * from './arcade/game-race/index.js';
