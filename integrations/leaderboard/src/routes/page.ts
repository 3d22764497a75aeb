import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Board } from '../boards.js';
import { baseOf, builtFile } from './files.js';

const page = (base: string, boards: Board[], shown: Board) =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <base href="${base}" />
      <title>${shown.name} · Leaderboards</title>
      <link rel="icon" href="data:," />
      <style>
        :root {
          color-scheme: light dark;
          font:
            1rem/1.4 system-ui,
            sans-serif;
        }
        body {
          max-width: 54rem;
          margin: 1.5rem auto;
          padding: 0 0.5rem;
        }
        game-leaderboard {
          justify-content: center;
        }
        h1 {
          margin: 0;
          font-size: 1.5rem;
          text-align: center;
        }
        nav {
          display: flex;
          flex-wrap: wrap;
          justify-content: center;
          gap: 0.5rem;
          margin: 1rem 0;
        }
        a {
          padding: 0.7rem 1rem;
          border-radius: 12px;
          background: #8882;
          color: inherit;
          font-weight: 600;
          text-decoration: none;
        }
        a[aria-current='true'] {
          background: #b4491f;
          color: #fff;
        }
      </style>
      <script src="tile-arcade.js" defer></script>
      <main>
        <h1>Leaderboards</h1>
        <nav>
          ${boards.map(
            ({ name }) =>
              html`<a href="?board=${name}" aria-current="${`${name === shown.name}`}">${name}</a>`,
          )}
        </nav>
        <game-leaderboard src="boards/${shown.name}" theme="auto"
          >${gameTag(shown)}</game-leaderboard
        >
      </main>
    </html>`;

function gameTag({ name, game, daily }: Board) {
  const tag = html`<${game} theme="auto" storage-key="${name}"></${game}>`;
  if (!daily) return tag;
  return html`<game-daily name="${daily.name}" timezone="${daily.timezone}" theme="auto"
    >${tag}</game-daily
  >`;
}

/** A page on which each board can be played. */
export function pageRoutes(boards: Map<string, Board>): Hono {
  const all = [...boards.values()];
  return new Hono()
    .get('/', (c) => {
      const shown = boards.get(c.req.query('board') ?? '') ?? all[0];
      return c.html(page(baseOf(c), all, shown));
    })
    .get('/tile-arcade.js', builtFile('tile-arcade.js', 'max-age=3600'));
}
