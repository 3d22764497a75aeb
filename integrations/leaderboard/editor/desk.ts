import { AdminApi, type Block, type Board, type Entry } from './api.js';

const PAGE = 25;

export interface Choice {
  view: 'ranking' | 'newest' | 'blocked';
  board: string;
  period: string;
  date: string;
  /** While it is set, the entries with this name show in place of the view. */
  name: string;
}

interface Rows {
  entries: Entry[];
  blocks: Block[];
  total?: number;
  hasMore?: boolean;
}

export interface Question {
  title: string;
  name: string;
  consequence: string;
  answer: string;
  act(): Promise<void>;
}

/** All that the editor's page shows, and all that can be done on it. */
export class Desk {
  boards: Board[] = [];
  choice: Choice = { view: 'ranking', board: '', period: 'all', date: '', name: '' };
  /** Undefined while the rows of a new choice are on their way. */
  rows?: Rows;
  question?: Question;
  watching?: { entry: Entry; replay: string };
  notice?: { text: string; isFault?: boolean };
  #api?: AdminApi;
  #loads = 0;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isOpen(): boolean {
    return !!this.#api;
  }

  boardNamed(name: string): Board | undefined {
    return this.boards.find((board) => board.name === name);
  }

  open(token: string): Promise<void> {
    return this.#attempt(async () => {
      const api = new AdminApi(token);
      await api.get('scores', { limit: 1 });
      this.boards = (await api.get<{ boards: Board[] }>('../boards')).boards;
      this.#api = api;
      await this.choose({ board: this.boards[0].name });
    });
  }

  choose(change: Partial<Choice>): Promise<void> {
    this.choice = { ...this.choice, ...change };
    this.rows = undefined;
    return this.#attempt(() => this.#load([]));
  }

  showMore(): Promise<void> {
    return this.#attempt(() => this.#load(this.rows!.entries));
  }

  watch(entry: Entry): Promise<void> {
    return this.#attempt(async () => {
      const { replay } = await this.#api!.get<{ replay: string }>(`scores/${entry.id}/replay`);
      this.watching = { entry, replay };
    });
  }

  remove({ id, name }: Entry): void {
    this.#ask({
      title: 'Remove this entry?',
      name,
      consequence: 'The player’s next best entry takes its place. This can’t be undone.',
      answer: 'Remove',
      act: () => this.#change('DELETE', `scores/${id}`, 'The entry was removed.'),
    });
  }

  block({ player, name }: Entry): void {
    this.#ask({
      title: 'Block this player?',
      name,
      consequence:
        'All their entries on every board are removed for good, and they can’t send new ones.',
      answer: 'Block',
      act: () => this.#change('PUT', `blocks/${player}`, 'The player was blocked.'),
    });
  }

  unblock({ player, name }: Block): void {
    this.#ask({
      title: 'Unblock this player?',
      name,
      consequence: 'They can send scores again. Their removed entries do not come back.',
      answer: 'Unblock',
      act: () => this.#change('DELETE', `blocks/${player}`, 'The player was unblocked.'),
    });
  }

  closeDialog(isConfirmed: boolean): void {
    const { question } = this;
    this.question = this.watching = undefined;
    if (question && isConfirmed) void this.#attempt(question.act);
    else this.#changed();
  }

  download(): Promise<void> {
    const { board, period, date } = this.choice;
    // Where numbers have a decimal comma, Excel expects semicolons between cells.
    const separator = (1.5).toLocaleString().includes(',') ? ';' : ',';
    return this.#attempt(async () => {
      const query = { board, period, date, separator };
      const response = await this.#api!.send('GET', 'scores.csv', query);
      const [, download] = /filename="(.+)"/.exec(response.headers.get('content-disposition')!)!;
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.notice = { text: `Look for ${download} among your downloads.` };
    }, 'Preparing the spreadsheet…');
  }

  #ask(question: Question): void {
    this.question = question;
    this.notice = undefined;
    this.#changed();
  }

  /** The list is read again to the same length, so that the editor keeps their place in it. */
  async #change(method: string, path: string, done: string): Promise<void> {
    const length = this.rows?.entries.length;
    await this.#api!.send(method, path);
    this.notice = { text: done };
    await this.#load([], length);
  }

  async #load(kept: Entry[], length = 0): Promise<void> {
    const load = ++this.#loads;
    let rows = await this.#readAfter(kept);
    while (rows.hasMore && rows.entries.length < length && load === this.#loads) {
      rows = await this.#readAfter(rows.entries);
    }
    if (load === this.#loads) this.rows = rows;
  }

  async #readAfter(kept: Entry[]): Promise<Rows> {
    const { view, board, period, date, name } = this.choice;
    const api = this.#api!;
    if (view === 'blocked' && !name) {
      return { entries: [], ...(await api.get<{ blocks: Block[] }>('blocks')) };
    }
    const [path, query] =
      view === 'ranking' && !name
        ? ['ranking', { board, period, date, offset: kept.length }]
        : ['scores', { ...(name ? { name } : { board }), before: kept.at(-1)?.id ?? '' }];
    const { scores, total } = await api.get<{ scores: Entry[]; total?: number }>(path, {
      ...query,
      limit: PAGE + 1,
    });
    const entries = [...kept, ...scores.slice(0, PAGE)];
    return { entries, blocks: [], total, hasMore: scores.length > PAGE };
  }

  async #attempt(work: () => Promise<void>, meanwhile?: string): Promise<void> {
    this.notice = meanwhile ? { text: meanwhile } : undefined;
    this.#changed();
    await work().catch(({ message }: Error) => (this.notice = { text: message, isFault: true }));
    this.#changed();
  }
}
