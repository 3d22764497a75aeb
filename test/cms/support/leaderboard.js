import { rmSync, writeFileSync } from 'node:fs';
import { CONTEST_BOARD } from '../../demo/contest.js';
import { startServer } from '../../leaderboard/support/command.js';
import { temporaryFolder } from '../../leaderboard/support/databases.js';
import { USER_SECRET } from '../../leaderboard/support/users.js';

/** Starts a real leaderboard server for pages on `origin`, and gives the contest's board on it. */
export async function startContestBoard(t, origin, club = CONTEST_BOARD) {
  const folder = temporaryFolder();
  const BOARDS = `${folder}/boards.json`;
  writeFileSync(BOARDS, JSON.stringify({ origins: [origin], boards: { club } }));
  const { url, stop } = await startServer({
    BOARDS,
    USER_SECRET,
    DATABASE_URL: `${folder}/scores.db`,
  });
  t.after(() => stop().then(() => rmSync(folder, { recursive: true })));
  return `${url}/boards/club`;
}
