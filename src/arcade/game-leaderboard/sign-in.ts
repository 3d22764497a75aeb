import { Fault, fetchInTime } from './fault.js';
import { userIn, type User } from './token.js';

/** With these a site says that nobody is signed in. */
const GUEST_STATUSES = [204, 401, 403];

/** A site may answer with the token itself, or with JSON. */
function tokenIn(text: string): unknown {
  try {
    const json = JSON.parse(text);
    return json?.token === undefined ? json : json.token;
  } catch {
    return text;
  }
}

async function fetchUser(src: string): Promise<User | undefined> {
  const response = await fetchInTime(src, { cache: 'no-store' });
  const { ok, status, redirected } = response;
  if (GUEST_STATUSES.includes(status)) return;
  if (status >= 500 || status === 429) throw new Fault();
  const token = tokenIn(await response.text().catch(() => Promise.reject(new Fault())));
  const user = userIn(`${token}`.trim());
  // Many sites redirect a guest to their page for signing in.
  if (ok && (user || !token || redirected)) return user;
  throw new Fault(`token-src="${src}" answered with status ${status}, and no token.`);
}

/** Who the page's site says that the reader is. A token is kept in memory alone. */
export class SignIn {
  /** The latest user. One whose session ends stays, so that their game and results can wait. */
  user?: User;
  /** The site has said who the reader is, or that they are a guest. */
  isKnown = true;
  /** The user has no token that the server would take. */
  hasLapsed = false;
  fault?: Fault;
  #given: string | null = null;
  #src: string | null = null;
  #asking?: Promise<void>;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Follows the element's `token` and `token-src`, and returns whether they have changed. */
  set(token: string | null, src: string | null): boolean {
    if (token === this.#given && src === this.#src) return false;
    this.#given = token;
    this.#src = src;
    this.user = token ? userIn(token) : undefined;
    this.isKnown = !!token || !src;
    this.hasLapsed = false;
    this.fault = this.#asking = undefined;
    return true;
  }

  /** The reader may have signed in or out in another tab. */
  recheck(): void {
    if (this.#src && (!this.#given || this.hasLapsed)) void this.#ask(this.#src);
  }

  /** The user, once any answer that is on its way has come. Rejects if the site has not said. */
  async current(): Promise<User | undefined> {
    await (this.#asking ?? (this.isKnown || this.fault || this.#ask(this.#src!)));
    if (!this.isKnown) throw this.fault ?? new Fault();
    return this.user;
  }

  /** Replaces a token that the server has called expired, if the site has a new one. */
  async renew(expired: string): Promise<void> {
    if (this.#src && this.user?.token === expired) await this.#ask(this.#src);
    if (this.user?.token !== expired) return;
    if (this.fault) throw this.fault;
    this.lapse();
  }

  lapse(): void {
    this.hasLapsed = true;
    this.#changed();
  }

  #ask(src: string): Promise<void> {
    const asking: Promise<void> = (this.#asking ??= Promise.allSettled([fetchUser(src)]).then(
      ([answer]) => {
        if (asking !== this.#asking) return;
        this.#asking = undefined;
        this.fault = answer.status === 'rejected' ? answer.reason : undefined;
        if (answer.status === 'fulfilled') {
          this.hasLapsed = !!this.user && !answer.value;
          this.user = answer.value ?? this.user;
          this.isKnown = true;
        }
        this.#changed();
      },
    ));
    return asking;
  }
}
