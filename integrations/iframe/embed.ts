import catalogue from 'build:catalogue';
import { arrange, languageFile } from '../arrange.js';
import type { Game } from '../catalogue.js';
import { findGame, readSettings, unknownGame, type Pair } from '../settings.js';
import { loadScript, showPieces } from '../show-game.js';
import { colourSchemeOf } from './colour-scheme.js';
import css from './embed.css';
import { send } from './messages.js';
import { joinParentPage } from './parent-page.js';
import { readQuery } from './query.js';

const root = document.documentElement;
const main = document.querySelector('main')!;

function showMessage(text: string): void {
  const message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.textContent = text;
  main.replaceChildren(message);
}

/** That of the page around the frame, which only a frame from the same origin may see. */
function surroundingLanguage(): string {
  return frameElement?.closest('[lang]')?.getAttribute('lang') || navigator.language;
}

function passEventsOn(types: Set<string>): void {
  for (const type of types) {
    main.addEventListener(type, (event) => send(parent, type, (event as CustomEvent).detail));
  }
}

function play(game: Game, pairs: Pair[]): void {
  const settings = readSettings(catalogue, game, pairs);
  for (const problem of settings.problems) console.warn(`Tile Arcade: ${problem}`);
  document.title = game.title;
  root.lang = settings.attributes.lang?.trim() || surroundingLanguage();
  root.style.colorScheme = colourSchemeOf(settings);
  passEventsOn(new Set([game, ...catalogue.extras].flatMap(({ events }) => events)));

  const { pieces, files } = arrange(catalogue, game, settings, root.lang);
  main.classList.toggle('alone', pieces.length === 1 && !pieces[0].children);
  showPieces(main, pieces);
  const anyGame = catalogue.games.map(({ tag }) => tag).join();
  joinParentPage(main, [...main.querySelectorAll<HTMLElement>(anyGame)]);
  for (const file of files) {
    const script = loadScript(document, file);
    // Without its language, a game still plays.
    if (file === languageFile(catalogue, root.lang)) continue;
    script.addEventListener('error', () => {
      showMessage(`The game could not be loaded: ${file} must be beside this page.`);
    });
  }
}

// Unlike a <style>, this passes any Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [sheet];

const { name, pairs } = readQuery(location);
const game = findGame(catalogue, name);
if (game) play(game, pairs);
else showMessage(`${unknownGame(catalogue, name)} Try embed.html?game=${catalogue.games[0].tag}`);
