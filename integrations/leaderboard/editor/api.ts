export interface Board {
  name: string;
  game: string;
  ranking: 'score' | 'time';
  serverClock?: true;
  guests?: false;
  opens?: string;
  closes?: string;
  now?: string;
}

export interface Entry {
  id: number;
  rank?: number;
  board: string;
  player: string;
  name: string;
  sub?: string;
  score: number;
  time: number;
  at: string;
  undone?: true;
}

export interface Block {
  player: string;
  name: string;
  at: string;
}

export type Query = Record<string, string | number>;

const WRONG_TOKEN = 'That is not this server’s admin token.';

/** The server's `reason` for a wrong token is written for programmers. */
async function faultOf(response: Response): Promise<Error> {
  if (response.status === 401) return new Error(WRONG_TOKEN);
  const { reason } = await response.json().catch(() => ({}));
  return new Error(reason ?? `The server answered with the error ${response.status}. Try again.`);
}

/** The editor's requests. The token stays in this object, and leaves it only in a header. */
export class AdminApi {
  readonly #token: string;

  constructor(token: string) {
    this.#token = token.trim();
    if (!/^[ -~]+$/.test(this.#token)) throw new Error(WRONG_TOKEN);
  }

  async send(method: string, path: string, query: Query = {}): Promise<Response> {
    const url = new URL(path, document.baseURI);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, `${value}`);
    // Some frameworks take a request with no type for a form from another site, and refuse it.
    const headers = { authorization: `Bearer ${this.#token}`, 'content-type': 'application/json' };
    const response = await fetch(url, { method, headers }).catch(() => {
      throw new Error('The server can’t be reached. Check your connection, and try again.');
    });
    if (!response.ok) throw await faultOf(response);
    return response;
  }

  async get<Answer>(path: string, query?: Query): Promise<Answer> {
    return (await this.send('GET', path, query)).json();
  }
}
