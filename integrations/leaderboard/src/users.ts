import { subtle, type webcrypto } from 'node:crypto';
import { errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { Refusal } from './refusal.js';
import { describeFaults } from './settings.js';
import { userId } from './tickets.js';

const SHORTEST_SECRET = 32;

export interface User {
  player: string;
  sub: string;
  name: string;
}

const claims = z.object({
  sub: z
    .string('it takes text, so write a number in quotes')
    .regex(/^\P{Cc}{1,255}$/u, 'it takes 1 to 255 printable characters'),
  name: z.string('it takes text'),
  // Read as seconds, a time in milliseconds would be good for thousands of years.
  exp: z.number('it takes seconds since 1970').max(1e11, 'it takes seconds, not milliseconds'),
});

const badToken = (cause: string) =>
  new Refusal(401, 'bad-token', `That token can't be used: ${cause}.`);

function refusalOf(error: Error): Refusal {
  if (error instanceof errors.JWTExpired) {
    return new Refusal(401, 'token-expired', 'That token has expired.');
  }
  if (error instanceof errors.JWSSignatureVerificationFailed) {
    return badToken("it is not signed with this server's USER_SECRET");
  }
  if (error instanceof errors.JOSEAlgNotAllowed) return badToken('it must be signed with HS256');
  return badToken(
    error instanceof errors.JWTClaimValidationFailed ? error.message : 'it is no JWT',
  );
}

/** Reads the tokens with which the host's site vouches for its users. */
export class Users {
  readonly #key?: Promise<webcrypto.CryptoKey>;

  constructor(secret: string | undefined) {
    if (!secret) return;
    const bytes = Buffer.from(secret);
    if (bytes.length < SHORTEST_SECRET) {
      throw new Error(`USER_SECRET needs at least ${SHORTEST_SECRET} bytes, not ${bytes.length}.`);
    }
    this.#key = subtle.importKey('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, [
      'verify',
    ]);
  }

  async read(token: string, now: number): Promise<User> {
    if (!this.#key) throw badToken('this server has no USER_SECRET');
    const { payload } = await jwtVerify(token, await this.#key, {
      algorithms: ['HS256'],
      currentDate: new Date(now),
    }).catch((error) => {
      throw refusalOf(error);
    });
    const { data, error } = claims.safeParse(payload);
    if (error) throw badToken(describeFaults(error).replaceAll('\n', '; '));
    return { player: userId(data.sub), sub: data.sub, name: data.name };
  }
}
