const SCRIPT = ['FunctionCall', 'RunMicrotasks'];
const STYLE_AND_LAYOUT = ['UpdateLayoutTree', 'Layout'];

export const mark = (page, name) => page.evaluate((name) => console.timeStamp(name), name);

/** Traces `run`, and gives the page's events from each mark `start` to the `end` after it. */
export async function traceSpans(page, run, categories = []) {
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'v8.execute', ...categories],
  });
  await run();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  traceEvents.sort((one, other) => one.ts - other.ts);
  const marks = (name) => traceEvents.filter((event) => event.args?.data?.message === name);
  const ends = marks('end');
  return marks('start').map(({ pid, tid, ts }, index) =>
    traceEvents.filter(
      (event) =>
        event.pid === pid && event.tid === tid && event.ts >= ts && event.ts <= ends[index].ts,
    ),
  );
}

/** Milliseconds of the thread's CPU time inside these events. Nested ones count once. */
function cpuIn(events, names) {
  let total = 0;
  let counted = 0;
  for (const { name, tts, tdur } of events) {
    if (!names.includes(name) || !tdur) continue;
    total += Math.max(0, tts + tdur - Math.max(tts, counted));
    counted = Math.max(counted, tts + tdur);
  }
  return total / 1000;
}

/** `script` leaves out the style and layout that a script forces; `all` has all three. */
export function costOf(events) {
  const all = cpuIn(events, [...SCRIPT, ...STYLE_AND_LAYOUT]);
  return { script: all - cpuIn(events, STYLE_AND_LAYOUT), all };
}

/** All the thread's CPU time between a span's marks, and the part of it in style and layout. */
export function totalOf(events) {
  const [start, end] = events.filter(({ name }) => name === 'TimeStamp');
  return { all: (end.tts - start.tts) / 1000, layout: cpuIn(events, STYLE_AND_LAYOUT) };
}

/** The CPU time of each of the main thread's tasks, painting included, for each span of `run`. */
export async function traceTasks(page, run) {
  const spans = await traceSpans(page, run, ['toplevel']);
  return spans.map((events) =>
    events.filter(({ name }) => name.endsWith('::RunTask')).map(({ tdur = 0 }) => tdur / 1000),
  );
}
