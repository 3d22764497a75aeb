// `npm run build` builds everything; `npm run build -- game-2048 web` only the parts that it names.
import { buildBundles, bundleNames } from './bundle/index.js';
import { buildModules } from './modules.js';
import { elements } from './tags.js';

/** These make things from the bundles, in this order. Each is loaded only if it is wanted. */
const STEPS: Record<string, () => Promise<unknown>> = {
  manifest: async () => (await import('./manifest/write.js')).writeManifest(),
  editors: async () => (await import('./build/editor-data.js')).default(),
  css: async () => (await import('./build/reserve-space.js')).default(),
  web: async () => (await import('./build/web.js')).default(),
  readme: async () => (await import('./build/readme.js')).default(),
  manual: async () => (await import('./build/manual/index.js')).default(),
};

const known = [...bundleNames, 'modules', ...Object.keys(STEPS)];
const elementScripts = ['tile-arcade', ...elements.map(({ tag }) => tag)];
const named = process.argv
  .slice(2)
  .flatMap((name) => (name === 'elements' ? elementScripts : name));
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`The build has no part "${unknown}", only elements, ${known.join(', ')}.`);
  process.exit(1);
}

const wanted = named.length > 0 ? named : known;
await Promise.all([wanted.includes('modules') && buildModules(), buildBundles(wanted)]);
for (const [name, step] of Object.entries(STEPS)) if (wanted.includes(name)) await step();
