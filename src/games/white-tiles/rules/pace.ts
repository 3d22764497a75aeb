/** How far the strip has scrolled at each time, and the other way round. */
export interface Pace {
  /** Times must not go backwards from one call to the next. */
  offsetAt(time: number): number;
  timeAt(offset: number): number;
}

/** 1.5 rows a second. */
export const steadyPace: Pace = {
  offsetAt: (time) => (time * 3) / 2000,
  timeAt: (offset) => (offset * 2000) / 3,
};

export const songPace = (rowMs: number): Pace => ({
  offsetAt: (time) => time / rowMs,
  timeAt: (offset) => offset * rowMs,
});

/** 1.5 rows a second, and 0.02 more for each row that has left. */
export function risingPace(): Pace {
  const msToLeave = (row: number): number => 50_000 / (75 + row);
  /** When each row became the lowest. Sums and quotients round alike in every engine. */
  const arrivals = [0];
  let lowest = 0;

  function timeAt(offset: number): number {
    const row = Math.floor(offset);
    for (let last = arrivals.length - 1; last < row; last++) {
      arrivals.push(arrivals[last] + msToLeave(last));
    }
    return arrivals[row] + (offset - row) * msToLeave(row);
  }

  function offsetAt(time: number): number {
    while (timeAt(lowest + 1) <= time) lowest++;
    return lowest + (time - arrivals[lowest]) / msToLeave(lowest);
  }

  return { offsetAt, timeAt };
}
