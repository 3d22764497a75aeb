// The editor's page, which the build bundles for the browser.
import { html, nothing, render } from 'lit';
import { Desk, type Choice } from './desk.js';
import { renderDialog } from './dialogs.js';
import { renderRows } from './rows.js';
import { describeBoard } from './words.js';

const VIEWS = { ranking: 'Ranking', newest: 'Newest', blocked: 'Blocked' };
const PERIODS = { all: 'All time', week: 'One week', day: 'One day' };

const desk = new Desk(draw);

const submitted = (take: (typed: string) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  take((event.target as HTMLFormElement).querySelector('input')!.value);
};

const chosen = (key: keyof Choice) => (event: Event) =>
  desk.choose({ [key]: (event.target as HTMLInputElement).value });

const renderSelect = (label: string, key: keyof Choice, options: string[][]) =>
  html`<label>
    ${label}
    <select id=${key} @change=${chosen(key)}>
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} ?selected=${value === desk.choice[key]}>${text}</option>`,
      )}
    </select>
  </label>`;

const renderSignIn = () =>
  html`<form class="card sign-in" @submit=${submitted((token) => desk.open(token))}>
    <label>
      Admin token
      <input type="password" autocomplete="current-password" required autofocus />
    </label>
    <p class="quiet">Whoever set up this server chose it. They know it as ADMIN_TOKEN.</p>
    <button class="primary">Sign in</button>
  </form>`;

const renderSearch = () =>
  html`<form role="search" @submit=${submitted((name) => desk.choose({ name: name.trim() }))}>
    <label>
      Find a name on any board
      <input
        type="search"
        maxlength="255"
        .value=${desk.choice.name}
        @input=${({ target }: Event) => (target as HTMLInputElement).value || desk.choose({ name: '' })}
      />
    </label>
    <button>Find</button>
  </form>`;

const renderViews = ({ view: shown, name }: Choice) =>
  html`<nav aria-label="Lists">
    ${Object.entries(VIEWS).map(
      ([view, label]) =>
        html`<button
          aria-pressed=${view === shown && !name}
          @click=${() => desk.choose({ view: view as Choice['view'], name: '' })}
        >
          ${label}
        </button>`,
    )}
  </nav>`;

const renderPeriod = ({ period, date }: Choice) => html`
  ${renderSelect('Period', 'period', Object.entries(PERIODS))}
  ${
    period === 'all'
      ? nothing
      : html`<label>
          Date (blank for the latest)
          <input type="date" max="9999-12-31" .value=${date} @change=${chosen('date')} />
        </label>`
  }
  <button class="primary" @click=${() => desk.download()}>Download spreadsheet</button>
`;

function renderFilters(choice: Choice) {
  if (choice.name || choice.view === 'blocked') return nothing;
  const boards = desk.boards.map(({ name }) => [name, name]);
  return html`<div class="filters">
      ${renderSelect('Board', 'board', boards)}
      ${choice.view === 'ranking' ? renderPeriod(choice) : nothing}
    </div>
    <p class="quiet">${describeBoard(desk.boardNamed(choice.board)!)}</p>`;
}

const renderDesk = () => html`
  <div class="top">${renderViews(desk.choice)} ${renderSearch()}</div>
  <section class="card">${renderFilters(desk.choice)} ${renderRows(desk)}</section>
  ${renderDialog(desk)}
`;

function draw(): void {
  const { isOpen, notice } = desk;
  const page = html`
    <header>
      <h1>Leaderboard editor</h1>
      ${isOpen ? html`<button @click=${() => location.reload()}>Sign out</button>` : nothing}
    </header>
    ${isOpen ? renderDesk() : renderSignIn()}
    <p role="status" class=${notice?.isFault ? 'notice fault' : 'notice'}>${notice?.text}</p>
  `;
  render(page, document.querySelector('main')!);
}

draw();
