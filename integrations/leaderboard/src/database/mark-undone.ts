import type { Board } from '../boards.js';
import { argumentsOf, formsOf, openReplay, type Rules } from '../engine.js';
import type { Database } from './tables.js';

const BATCH = 500;

/** Reads the log without playing it, which is many times quicker. */
function hasUndo(replay: string, latest: Rules): boolean {
  try {
    const { rules, recording } = openReplay(replay, () => latest);
    const forms = formsOf(rules, recording.options);
    const argumentCounts = forms.map((form) => argumentsOf(form).length);
    for (let at = 0; at < recording.log.length; at++) {
      const index = recording.log[at] % (forms.length + 1);
      if (forms[index]?.type === 'undo') return true;
      at += argumentCounts[index] ?? 0;
    }
  } catch {
    // A replay that was erased, or whose rules are no longer kept, shows nothing.
  }
  return false;
}

/**
 * Version 1 of the database did not note which games were played with undo. This finds them in the
 * replays, once for each board, and carries on where an earlier start was cut short.
 */
export async function markUndone(database: Database, board: Board, below: number): Promise<void> {
  while (below) {
    const from = Math.max(below - BATCH, 0);
    const scores = await database
      .selectFrom('scores')
      .select(['id', 'replay'])
      .where('id', '>=', from)
      .where('id', '<', below)
      .where('board', '=', board.id)
      .execute();
    const undone = scores.filter(({ replay }) => hasUndo(replay, board.rules));
    await database.transaction().execute(async (transaction) => {
      for (const { id } of undone) {
        await transaction.updateTable('scores').set({ undone: 1 }).where('id', '=', id).execute();
      }
      await transaction
        .updateTable('boards')
        .set({ unread_below: from })
        .where('id', '=', board.id)
        .execute();
    });
    below = from;
  }
}
