// dist/loader.js: fetches each element, and its language, when one of its tags comes near.
import { elements, languages } from 'build:loader-table';

/** The kit's tags, and those of the games from outside that have shown up, which need a language too. */
const tags = new Set(elements.keys());

const requested = new Set<string>();
/** The tags that have been near. A change of `lang` fetches for these only. */
const seen = new WeakSet<Element>();

/** The seconds before the first retry. They double with each further one. */
const FIRST_WAIT = 2;

const onlineOrAfter = (seconds: number): Promise<unknown> =>
  new Promise((resolve) => {
    addEventListener('online', resolve, { once: true });
    setTimeout(resolve, Math.min(seconds, 3600) * 1000);
  });

/**
 * A browser may never ask again for a module that has failed, nor for one that imports it. So a
 * retry takes the self-contained script of that name, at an address of its own.
 */
async function fetchOnce(name: string, fetch: () => Promise<unknown>): Promise<void> {
  if (requested.has(name)) return;
  requested.add(name);
  for (let tries = 0; ; tries++) {
    const retry = `./${name}.js?retry=${tries}`;
    try {
      return void (await (tries ? import(retry) : fetch()));
    } catch (error) {
      if (!tries) console.error(`tile-arcade could not load ${name}.`, error);
      await onlineOrAfter(FIRST_WAIT * 2 ** tries);
    }
  }
}

function fetchElement(tag: string): void {
  const fetch = elements.get(tag);
  if (fetch && !customElements.get(tag)) void fetchOnce(tag, fetch);
}

/** An element and all that is around it, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineage(parent)] : [element];
}

function fetchLanguage(element: Element): void {
  const holder = lineage(element).find((it) => it.hasAttribute('lang'));
  const lang = holder?.getAttribute('lang')?.trim() ?? '';
  const isTraditional = /^zh[-_](hant|tw|hk|mo)/i.test(lang);
  const code = isTraditional ? 'zh-Hant' : lang.split(/[-_]/)[0].toLowerCase();
  const path = `./lang/${code}.js`;
  if (languages.includes(code)) void fetchOnce(`lang/${code}`, () => import(path));
}

function fetchFor(element: Element): void {
  seen.add(element);
  fetchLanguage(element);
  // A wrapper with `display: contents` has no box that could come near.
  for (const { localName } of lineage(element).reverse()) fetchElement(localName);
  for (const game of reportedBy(element)) fetchElement(game.localName);
}

/** The elements that statistics or a scoreboard may report on, however far away they are. */
function reportedBy(element: Element): Element[] {
  const reports = (it: Element): boolean => it.matches('game-stats, game-scoreboard');
  if (!reports(element)) return [];
  const id = element.getAttribute('for')?.trim().replace(/^#/, '');
  const named = id && (element.getRootNode() as Document).getElementById(id);
  const groups = (named ? [named] : lineage(element)).map(tagsIn);
  return groups.find((group) => !group.every(reports)) ?? [];
}

function tagsIn(node: Node): Element[] {
  if (!('querySelectorAll' in node)) return [];
  const inside = [...(node as Element).querySelectorAll([...tags].map(CSS.escape).join())];
  return tags.has((node as Element).localName) ? [node as Element, ...inside] : inside;
}

/** Loads the elements of a shadow root too, now and as they are added. */
export function observe(root: Document | ShadowRoot | Element): void {
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        nearness.unobserve(target);
        fetchFor(target);
      }
    },
    { rootMargin: '100%' },
  );
  const watch = (node: Node) => tagsIn(node).forEach((element) => nearness.observe(element));

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      addedNodes.forEach(watch);
      if (type === 'attributes')
        tagsIn(target)
          .filter((it) => seen.has(it))
          .forEach(fetchLanguage);
    }
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['lang'] });
  watch(root);

  const learnTag = (element: Element): void => {
    if (tags.has(element.localName) || !('definitionVersion' in element.constructor)) return;
    tags.add(element.localName);
    watch(root);
  };
  root.querySelectorAll('*').forEach(learnTag);
  root.addEventListener('tile-arcade-game', ({ target }) => learnTag(target as Element));
}

// On a server there is no page to watch.
if (typeof document !== 'undefined') {
  observe(document);
  // An element that draws another in its shadow root, as a replay does its game, asks for it.
  document.addEventListener('tile-arcade-need', (event) => {
    fetchElement((event as CustomEvent<string>).detail);
  });
}
