import catalogue from 'build:catalogue';
import homepage from 'build:homepage';
import { html, type TemplateResult } from 'lit';
import { isHub } from '../../integrations/settings.js';
import type { Texts } from '../../integrations/settings.js';
import type { Design } from './design.js';
import { inlineSnippet, LICENCES, withFruitInside } from './files.js';
import { frameSize } from './frame-size.js';
import { fruitAt, fruitOf, picturesOf, withFruitIn } from './pictures.js';
import { isLocal, readPlace, type Place } from './place.js';
import {
  hugoShortcode,
  iframeHtml,
  linkedHtml,
  scriptHtml,
  wordPressShortcode,
} from './snippets.js';

/** What the visitor has said of their own site. */
export interface Site {
  /** Where they will put the files, as it was typed. */
  address: string;
  allowsScripts: boolean;
}

/** All that the visitor needs to put a design on their site. */
export interface Handout {
  steps: unknown;
  /** What must be uploaded: the paths on this site, by their paths on the visitor's. */
  uploads?: Texts;
  /** Entries that are not text are left out. */
  advice: unknown[];
  snippet(): Promise<string>;
}

export interface Platform {
  label: string;
  /** The folder that the files go to unless the visitor names another. */
  usualFolder?: string;
  handOut(design: Design, site: Site): Handout;
}

const FRAME_FOLDER = '/tile-arcade/';

const download = (file: string): TemplateResult => html`<a href=${file} download>${file}</a>`;

const placeOf = ({ address }: Site, usual: string): Place =>
  address.trim() ? readPlace(address) : { folder: homepage ?? usual };

/** The steps and the uploads of a snippet that loads its files from a folder. */
function fromFolder(folder: string, files: Texts): Pick<Handout, 'steps' | 'uploads'> {
  if (folder === homepage) {
    return {
      steps: `Paste the snippet into your page. It loads the game from ${homepage}, so there is nothing to upload. To keep the files on your own site, name a folder below.`,
    };
  }
  const where = folder ? html`the folder <code>${folder}</code>` : 'the folder of your page';
  return {
    steps: html`Download the files, unzip them, and upload them to ${where}. Then paste the snippet
    into your page.`,
    uploads: { ...files, ...underOwnNames(LICENCES) },
  };
}

const underOwnNames = (files: string[]): Texts => Object.fromEntries(files.map((it) => [it, it]));

const withoutQuery = (file: string): string => file.replace(/[?#].*/, '');

const folderAdvice = (folder: string): unknown =>
  isLocal(folder)
    ? `Readers can't reach ${folder}, which is on your own computer or network.`
    : folder.startsWith('http:') && 'A page on https:// refuses files from http://.';

const languageAdvice = ({ settings }: Design): unknown =>
  !settings.attributes.lang && 'For a language other than English or Chinese, choose it above.';

const boardAdvice = ({ settings }: Design, origin = "your site's address"): unknown =>
  settings.attributes.leaderboard?.startsWith('http') &&
  `Games are ranked only once the leaderboard's server has ${origin} among its origins.`;

function handOutHtml(design: Design, site: Site): Handout {
  const { folder, file } = placeOf(site, '');
  // The address may be that of the game's script, perhaps renamed.
  const renamed = file && withoutQuery(file).endsWith('.js') ? file : undefined;
  const names = [...design.files.slice(0, -1), renamed ?? design.files.at(-1)!];
  const scripts = names.map((name, index) => [withoutQuery(name), design.files[index]]);
  // A hub fills its page, which would jump as it loads. One game is not worth a second file.
  const sheets = isHub(design.game) ? ['tile-arcade.css'] : [];
  const others = underOwnNames([...sheets, ...fruitOf(design)]);
  return {
    ...fromFolder(folder, { ...Object.fromEntries(scripts), ...others }),
    advice: [folderAdvice(folder), boardAdvice(design), languageAdvice(design)],
    snippet: async () =>
      linkedHtml(
        (await withFruitIn(folder, design)).pieces,
        sheets.map((name) => folder + name),
        names.map((name) => folder + name),
      ),
  };
}

function frameAdvice(design: Design, folder: string): unknown[] {
  const { lang, leaderboard } = design.settings.attributes;
  const origin = /^https?:\/\/[^/]+/.exec(folder)?.[0];
  const isRelative = (address: string): boolean => !/^(\w+:|\/\/)/.test(address);
  return [
    folderAdvice(folder),
    boardAdvice(design, origin && `the frame's origin, ${origin},`),
    origin &&
      leaderboard?.startsWith('/') &&
      `The frame looks for the leaderboard on ${origin}. If it is elsewhere, give its whole address.`,
    picturesOf(design).some((it) => isRelative(it) && !fruitAt(it)) &&
      'The frame looks for your pictures from its own folder. If they are elsewhere, give their whole addresses.',
    origin &&
      !lang &&
      "A frame from another site can't see your page's language, so it takes each reader's unless you choose one above.",
  ];
}

function handOutFrame(design: Design, site: Site): Handout {
  const { folder, file } = placeOf(site, FRAME_FOLDER);
  const page = file && !withoutQuery(file).endsWith('.js') ? withoutQuery(file) : 'embed.html';
  const anyLanguage = design.settings.attributes.lang ? [] : catalogue.languages;
  const parentScripts = site.allowsScripts ? ['embed-parent.js'] : [];
  const files = underOwnNames([
    'embed.js',
    ...parentScripts,
    ...design.files,
    ...anyLanguage.map((language) => language.file),
    ...fruitOf(design),
  ]);
  return {
    ...fromFolder(folder, { [page]: 'embed.html', ...files }),
    advice: frameAdvice(design, folder),
    snippet: async () =>
      [
        iframeHtml(await withFruitIn('', design), folder + page, await frameSize(design)),
        ...parentScripts.map((script) => scriptHtml(folder + script)),
      ].join('\n'),
  };
}

const handOutShortcode =
  (steps: TemplateResult, write: typeof hugoShortcode) =>
  (design: Design): Handout => ({
    steps,
    advice: [boardAdvice(design)],
    snippet: async () => write(design.game.tag, (await withFruitInside(design)).pairs),
  });

export const PLATFORMS: Record<string, Platform> = {
  html: { label: 'HTML', usualFolder: "Your page's own, or such as /games/", handOut: handOutHtml },
  inline: {
    label: 'Inline HTML',
    handOut: (design) => ({
      steps:
        'The snippet holds the whole game, so there is nothing to upload. Paste it into an HTML card, or the HTML view of a post.',
      advice: [boardAdvice(design), languageAdvice(design)],
      snippet: () => inlineSnippet(design),
    }),
  },
  wordpress: {
    label: 'WordPress',
    handOut: handOutShortcode(
      html`Upload ${download('tile-arcade-wordpress.zip')} under Plugins, Add New, and activate it.
      Then paste the snippet into a post.`,
      wordPressShortcode,
    ),
  },
  hugo: {
    label: 'Hugo',
    handOut: handOutShortcode(
      html`Unzip ${download('tile-arcade-hugo.zip')} in the root of your site, and paste the snippet
      into a Markdown file.`,
      hugoShortcode,
    ),
  },
  iframe: { label: 'Iframe', usualFolder: FRAME_FOLDER, handOut: handOutFrame },
};
