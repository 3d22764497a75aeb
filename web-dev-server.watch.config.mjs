// The demo of `npm start`, with its elements bundled from the source at each page load.
import { context } from 'esbuild';
import demo from './web-dev-server.config.mjs';

const bundler = await context({
  entryPoints: ['src/index.ts'],
  bundle: true,
  sourcemap: 'inline',
  write: false,
});

const elementsFromSource = {
  name: 'elements-from-source',
  serverStart({ fileWatcher }) {
    fileWatcher.add('src');
  },
  serverStop: () => bundler.dispose(),
  async serve({ path }) {
    if (path === '/tile-arcade.js') return (await bundler.rebuild()).outputFiles[0].text;
  },
};

export default { ...demo, watch: true, plugins: [elementsFromSource, ...demo.plugins] };
