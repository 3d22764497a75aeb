import { Hono } from 'hono';
import { html } from 'hono/html';
import { baseOf, builtFile } from './files.js';

/** The page holds the admin token, so it talks to nobody else and no other page may frame it. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const page = (base: string) =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      <base href="${base}" />
      <title>Leaderboard editor</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="editor.css" />
      <script src="editor.js" defer></script>
      <script src="../tile-arcade.js" defer></script>
      <main><noscript>This page needs JavaScript.</noscript></main>
    </html>`;

/** The editor's page. Its source is in `editor`, and it gets all its data from the admin routes. */
export const editorRoutes = (): Hono =>
  new Hono()
    .get('/', (c) => c.html(page(baseOf(c)), 200, { 'content-security-policy': POLICY }))
    .get('/editor.js', builtFile('editor/index.js'))
    .get('/editor.css', builtFile('editor/styles.css'));
