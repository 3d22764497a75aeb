import { applyEdits, walk } from './syntax-tree.js';

const LIT_MEMBERS = ['shouldUpdate', 'startNode', 'endNode'];

/** Drops the members of our classes that nothing in this bundle reads, and bare field declarations. */
export const dropUnusedMembers = (internalNames) => ({
  name: 'drop-unused-members',
  renderChunk(code) {
    const nodes = [...walk(this.parse(code))];
    const read = new Set(
      nodes.map(({ type, property, key }) => (type === 'Property' ? key : property)?.name),
    );
    const isUnused = ({ type, key, value }) =>
      /^(Method|Property)Definition$/.test(type) &&
      key.type === 'Identifier' &&
      (!value || ([...internalNames, ...LIT_MEMBERS].includes(key.name) && !read.has(key.name)));
    return applyEdits(
      code,
      nodes.filter(isUnused).map((node) => [node, '']),
    );
  },
});

/** An optional hook that nothing in this bundle provides is `undefined`, so its calls fall away. */
export const dropMissingHooks = (internalNames) => ({
  name: 'drop-missing-hooks',
  renderChunk(code) {
    const nodes = [...walk(this.parse(code))];
    const provided = new Set(
      nodes.map(
        ({ type, key, left }) => (type === 'AssignmentExpression' ? left.property : key)?.name,
      ),
    );
    const isMissing = ({ type, computed, property }) =>
      type === 'MemberExpression' &&
      !computed &&
      property.type === 'Identifier' &&
      internalNames.includes(property.name) &&
      !provided.has(property.name);
    return applyEdits(
      code,
      nodes.filter(isMissing).map((node) => [node, 'undefined']),
    );
  },
});

/** Gives short names to the custom properties that only our own styles use. */
export const shortenCustomProperties = () => ({
  name: 'shorten-custom-properties',
  renderChunk(code) {
    // A name that is put together at run time can't be followed.
    if (code.includes('--${')) return null;
    const own = /--(?!tile-arcade-)[a-z][\w-]*/g;
    const texts = [...walk(this.parse(code))]
      .filter(({ type, value }) => type === 'TemplateElement' || typeof value === 'string')
      .map((node) => [node, code.slice(node.start, node.end)]);
    const names = [...new Set(texts.flatMap(([, text]) => text.match(own) ?? []))];
    const shorten = (name) => `--_${(names.indexOf(name) + 10).toString(36)}`;
    return applyEdits(
      code,
      texts.map(([node, text]) => [node, text.replace(own, shorten)]),
    );
  },
});

const isStyleSheet = ({ type, tag }) => type === 'TaggedTemplateExpression' && tag.name === 'css';
const isWordList = ({ type, properties }) =>
  type === 'ObjectExpression' &&
  properties.length > 6 &&
  properties.every(({ value }) => typeof value?.value === 'string');

/**
 * Gzip packs like with like best, so style sheets and words move from among the code to its end.
 * Each becomes a function, which the code before it can call.
 */
export const gatherTexts = () => ({
  name: 'gather-texts',
  renderChunk(code) {
    const nodes = [...walk(this.parse(code))];
    const texts = [...nodes.filter(isStyleSheet), ...nodes.filter(isWordList)];
    const functions = texts.map(
      ({ start, end }, index) => `function text$${index}() { return ${code.slice(start, end)}; }`,
    );
    const calls = texts.map((node, index) => [node, `/*#__NOINLINE__*/ text$${index}()`]);
    const end = code.lastIndexOf('})();');
    return applyEdits(code, [...calls, [{ start: end, end }, functions.join('\n')]]);
  },
});
