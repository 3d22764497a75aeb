// Turns Markdown that was written to be read in the repository into a page of the site.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { besideItsCode, canRun, examplePage, examplePath } from './examples.js';
import { addressFrom, pathOnSite } from './pages.js';

/** What Eleventy hands to the renderer for one page. */
interface Page {
  source: string;
}

loadLanguages(['bash', 'ini', 'json', 'nginx', 'php', 'sql', 'tsx']);

function highlight(code: string, language: string): string {
  const grammar = Prism.languages[['vue', 'svelte'].includes(language) ? 'html' : language];
  return grammar ? Prism.highlight(code, grammar, language) : '';
}

/** Points links at the site's pages. A link to any other file of the repository becomes its path. */
function rewriteLinks(markdown: MarkdownIt): void {
  markdown.core.ruler.push('links', ({ tokens, env }) => {
    const { source } = env as Page;
    const inline = tokens.flatMap(({ children }) => children ?? []);
    for (const [index, token] of inline.entries()) {
      const attribute = token.type === 'image' ? 'src' : 'href';
      const address = token.attrGet(attribute);
      if (!address || /^(#|\w+:)/.test(address)) continue;

      const [path, hash = ''] = address.split(/(?=#)/);
      const file = posix.join(posix.dirname(source), path);
      const onSite = pathOnSite(file);
      if (onSite) {
        token.attrSet(attribute, addressFrom(source, onSite) + hash);
        continue;
      }
      if (!existsSync(file)) throw new Error(`${source} links to ${file}, which does not exist.`);
      const close = inline.slice(index).find(({ type }) => type === 'link_close')!;
      const isNamed = inline[index + 1].content === file;
      Object.assign(token, { type: 'html_inline', content: '' });
      Object.assign(close, {
        type: 'html_inline',
        content: isNamed ? '' : ` (<code>${file}</code>)`,
      });
    }
  });
}

/** `examples` gets the page of each example that runs, by its path. */
function runExamples(markdown: MarkdownIt, examples: Record<string, string>): void {
  const renderCode = markdown.renderer.rules.fence!;
  const runs = ({ info, content }: { info: string; content: string }): boolean =>
    info === 'html' && canRun(content);

  markdown.renderer.rules.fence = (tokens, index, options, page: Page, renderer) => {
    const code = renderCode(tokens, index, options, page, renderer);
    const block = `<div class="listing" data-pagefind-ignore>${code.replace('<pre', '<pre class="code" tabindex="0"')}</div>`;
    if (!runs(tokens[index])) return block;
    const number = tokens.slice(0, index + 1).filter(runs).length;
    examples[examplePath(page.source, number)] = examplePage(tokens[index].content);
    return besideItsCode(block, page.source, number);
  };
}

export function createMarkdown(examples: Record<string, string>): MarkdownIt {
  const markdown = new MarkdownIt({ html: true, highlight })
    // Headings get the ids that GitHub gives them, so one link serves in both places.
    .use(anchor, { slugify: slug, permalink: anchor.permalink.headerLink() })
    .use(rewriteLinks)
    .use(runExamples, examples);
  markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
  markdown.renderer.rules.table_close = () => '</table></div>';
  return markdown;
}
