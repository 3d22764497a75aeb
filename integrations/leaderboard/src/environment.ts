import { z } from 'zod';
import { describeFaults } from './settings.js';

const wholeNumber = (most: number) => {
  const error = `it takes a whole number from 0 to ${most}`;
  return z.coerce.number(error).int(error).min(0, error).max(most, error);
};

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(65_535).default(8080),
  DATABASE_URL: z.string().default('leaderboard.db'),
  BOARDS: z.string().optional(),
  ADMIN_TOKEN: z.string().optional(),
  USER_SECRET: z.string().optional(),
  PROXIES: wholeNumber(10).optional(),
});

/** A variable that is blank is unset. */
export function readEnvironment(env: NodeJS.ProcessEnv) {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) throw new Error(describeFaults(error));
  return data;
}
