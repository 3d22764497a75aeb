import { z } from 'zod';
import { DEFAULT_BOARDS } from './default-boards.js';
import { dateIn, LOCAL } from './engine.js';

function isTimeZone(name: string): boolean {
  try {
    return name !== LOCAL && !!dateIn(name);
  } catch {
    return false;
  }
}

/** `Intl` takes BST for Bangladesh, and EST for a zone with no summer time. */
const isAmbiguous = (name: string): boolean => /^(?!utc|gmt|[cew]et)[a-z]{3}$/i.test(name);

const timezone = z
  .string()
  .trim()
  .refine(isTimeZone, 'it takes UTC or an IANA name, such as Europe/Paris')
  .refine((name) => !isAmbiguous(name), {
    error: ({ input }) =>
      `"${input}" can mean several zones: it takes UTC or an IANA name, such as Europe/London`,
  });

const origin = z
  .url({ protocol: /^https?$/, error: 'it takes an origin, such as https://blog.example' })
  .refine((url) => !url.includes('*'), 'it takes no wildcard: list each origin')
  .transform((url) => new URL(url).origin);

const daily = z.strictObject({
  name: z.string().trim().max(100).optional(),
  timezone: timezone.optional(),
});

const board = z.strictObject({
  game: z.string().trim().toLowerCase(),
  options: z.record(z.string(), z.unknown()).default({}),
  daily: z.preprocess((value) => (value === true ? {} : value || undefined), daily.optional()),
  serverClock: z.boolean().default(false),
  guests: z.boolean().default(true),
  opens: z.string().optional(),
  closes: z.string().optional(),
});

const boardName = z.string().regex(/^[\w-]{1,64}$/);

const settings = z.strictObject({
  origins: z.array(origin).default([]),
  requestsPerMinute: z.int().positive().default(1200),
  timezone: timezone.default('UTC'),
  refusedWords: z.array(z.string()).default([]),
  nameFilter: z.boolean().default(true),
  boards: z
    .record(boardName, board, {
      error: ({ code }) =>
        code === 'invalid_key' ? 'a name takes 1 to 64 letters, digits, - and _' : undefined,
    })
    .refine((boards) => Object.keys(boards).length, 'there must be at least one')
    .prefault(DEFAULT_BOARDS),
});

/** What a boards file holds. */
export type GivenSettings = z.input<typeof settings>;
export type GivenBoards = Record<string, z.input<typeof board>>;
export type Settings = z.output<typeof settings>;
export type BoardSettings = z.output<typeof board>;

/** Says where each fault is, such as `boards.mines.daily.timezone: …`. */
export const describeFaults = ({ issues }: z.ZodError): string =>
  issues
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
    .join('\n');

export function readSettings(given: unknown): Settings {
  const { data, error } = settings.safeParse(given);
  if (error) throw new Error(describeFaults(error));
  return data;
}
