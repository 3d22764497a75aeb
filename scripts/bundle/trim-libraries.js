import { applyEdits, walk } from './syntax-tree.js';

const RELEASE = { DEV_MODE: 'false', polyfillSupport: 'undefined' };

/** A `css` tag without the checks for interpolated values, which our styles don't have. */
const PLAIN_CSS = `([text]) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}`;

/**
 * Marks the bindings of a template for Lit. Its own scanner takes any HTML, but our templates arrive
 * minified, with each bound attribute in double quotes.
 */
const MARK_BINDINGS = String.raw`(strings) => {
  const names = [];
  const html = strings
    .join(marker)
    .replace(/[.@\w-]+(?=="[^"]*~~)/g, (name) => (names.push(name), name + boundAttributeSuffix))
    .replace(/~~(?![^<]*>)/g, nodeMarker) + (strings.at(-1) ? '' : '<?>');
  return [policy?.createHTML(html) ?? html, names];
}`;

/**
 * Rollup drops unused functions but not unused methods. The elements read their attributes from
 * their own settings table, so Lit's reactive properties never run, and neither do its hooks for
 * polyfills and servers. The bundles take Lit's readable build, whose names these are, and switch
 * its development code off as Lit's own release does. `npm test` plays the bundles.
 */
const TRIMS = {
  'development/reactive-element.js': {
    replaced: {
      ...RELEASE,
      trustedTypes: 'undefined',
      'method finalizeStyles': 'static finalizeStyles(styles) { return styles.flat(Infinity); }',
    },
    unused: `addInitializer _initializers removeController createProperty getPropertyDescriptor
      getPropertyOptions elementProperties litPropertyMetadata __prepare __attributeNameForProperty
      __attributeToPropertyMap __saveInstanceProperties __instanceProperties __reflectingProperty
      __reflectingProperties __propertyToAttribute _$attributeToProperty _$changeProperty
      reactiveElementVersions attributeChangedCallback metadata defaultConverter
      getOwnPropertyNames finalized _$changedProperties`,
    rewritten: [
      [/const changedProperties = .*|(?<=\()_?changedProperties(?=\))/g, ''],
      [/if \(shouldUpdate\)/g, 'if (true)'],
    ],
    always: ['this.shouldUpdate()'],
    never: ['result != null', 'this.renderRoot !== undefined && this.isConnected'],
  },
  'development/css-tag.js': {
    replaced: { supportsAdoptingStyleSheets: 'true', css: PLAIN_CSS },
    always: ['s instanceof CSSStyleSheet'],
  },
  'development/lit-element.js': {
    replaced: RELEASE,
    unused: `litElementVersions litElementHydrateSupport _$litElement$ finalized connectedCallback
      disconnectedCallback createRenderRoot hasUpdated`,
  },
  'development/lit-html.js': {
    replaced: {
      ...RELEASE,
      ENABLE_EXTRA_SECURITY_HOOKS: 'false',
      ENABLE_SHADYDOM_NOPATCH: 'false',
      // Only arrays are rendered as lists.
      isIterable: 'isArray',
      marker: "'~~'",
      getTemplateHtml: MARK_BINDINGS,
      tagEndRegex: 'undefined',
      'get parentNode': '',
      'get tagName': '',
    },
    // Only directives and polyfills have a use for these.
    rewritten: [
      [/resolveDirective\(this, ([^,)]+).*?\)/g, '$1'],
      [/\bwrap(?=\()|this\.(_\$parent = parent|type = \w+);|, directiveParent = this(?=\))/g, ''],
    ],
    // Only directives that outlive a render, such as `until`, need these.
    unused: `litHtmlVersions setConnected _$isConnected __isConnected _$notifyConnectionChanged
      _$disconnectableChildren`,
    never: [
      'type === SVG_RESULT',
      'type === MATHML_RESULT',
      "m[1] === '?'",
      'v === noChange',
      'newListener === noChange',
      'name.startsWith(marker)',
      'templatePart.type === ELEMENT_PART',
      'rawTextElement.test(node.tagName)',
      '(i = node.data.indexOf(marker, i + 1)) !== -1',
    ],
    always: ["typeof type === 'number'", 'value !== noChange', '!noCommit', 'node.hasAttributes()'],
  },
  'generator/xoroshiro128plus.js': { unused: 'jump getState', always: ['state.length === 4'] },
};

/** What the trimmed Lit can't do. */
const UNSUPPORTED =
  /\b(svg|mathml)`|\s\?[\w-]+=\$\{|<(style|textarea|!--)|lit\/(async-)?directive|css`[^`]*\$\{/;

const mentions = (node, names) =>
  [...walk(node)].some(({ name, value }) => names.has(name ?? value));

const rewrite = (source, [pattern, replacement]) => {
  const code = source.replaceAll(pattern, replacement);
  if (code === source) throw new Error(`A library no longer has ${pattern}.`);
  return code;
};

/** Settles conditions, so that the branches that they guard fall away. */
const settled = (conditions = [], outcome) => conditions.map((condition) => [condition, outcome]);

/**
 * Gives the `replaced` declarations their new text. Drops the `unused` methods, and each statement
 * of a method or of the module that mentions one.
 */
function editsFor(program, replaced, unused = '') {
  const names = new Set(unused.match(/\S+/g));
  const dropFrom = (statements) =>
    statements.filter((node) => mentions(node, names)).map((node) => [node, '']);
  const holdsClass = (node) => [...walk(node)].some(({ type }) => type === 'ClassBody');
  const edits = dropFrom(program.body.filter((node) => !holdsClass(node)));
  for (const node of walk(program)) {
    if (node.type === 'VariableDeclarator' && Object.hasOwn(replaced, node.id.name)) {
      edits.push([node.init, replaced[node.id.name]]);
    } else if (node.type === 'MethodDefinition' && `${node.kind} ${node.key.name}` in replaced) {
      edits.push([node, replaced[`${node.kind} ${node.key.name}`]]);
    } else if (node.type === 'MethodDefinition') {
      edits.push(...(names.has(node.key.name) ? [[node, '']] : dropFrom(node.value.body.body)));
    }
  }
  return edits;
}

export const trimLibraries = () => ({
  name: 'trim-libraries',
  transform(source, id) {
    const path = Object.keys(TRIMS).find((end) => id.replaceAll('\\', '/').endsWith(end));
    if (!path) {
      const [feature] = (id.endsWith('.ts') && UNSUPPORTED.exec(source)) || [];
      return feature ? this.error(`${id} uses ${feature}, which is trimmed from Lit.`) : null;
    }
    const { never, always, unused, replaced = {}, rewritten = [] } = TRIMS[path];
    const rewrites = [...rewritten, ...settled(never, 'false'), ...settled(always, 'true')];
    const code = rewrites.reduce(rewrite, source);
    return applyEdits(code, editsFor(this.parse(code), replaced, unused));
  },
});
