// The README's first snippet loads its script from the published site, once there is one.
import { readFileSync, writeFileSync } from 'node:fs';
import { readHomepage } from './web/homepage.js';

const GENERATED = /(<!-- The build writes this .*?-->\n).*?(<!-- End .*?-->)/s;

const snippet = (folder: string): string => `\`\`\`html
<script src="${folder}game-2048.js" defer></script>
<game-2048></game-2048>
\`\`\``;

const withoutSite = `Copy \`dist/game-2048.js\`, which \`npm start\` builds, into the folder of your page. Then paste this into the page:

${snippet('')}

If you can't upload a file, choose Embed in the demo, and then Inline HTML. That snippet holds the whole game.`;

const withSite = (
  homepage: string,
): string => `Paste this into your page. There is nothing to install.

${snippet(homepage)}

[The builder](${homepage}#builder) makes a snippet with your own options and colours.`;

export const readmeFor = (readme: string, homepage: string | null): string =>
  readme.replace(
    GENERATED,
    (_, start, end) => `${start}\n${homepage ? withSite(homepage) : withoutSite}\n\n${end}`,
  );

export default function writeReadme(): void {
  writeFileSync('README.md', readmeFor(readFileSync('README.md', 'utf8'), readHomepage()));
}
