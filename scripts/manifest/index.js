import { attributeName } from '../../src/element/base/settings.ts';
import { elements } from '../tags.js';
import { documentedClasses, LISTS } from './analyze.ts';
import { typeReader } from './types.js';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !/^#|Callback$/.test(name);

const unwrap = (text) => text?.replace(/(?<!\n)\n(?!\n)/g, ' ');

const entryOf = ({ name, type, description }) => ({ name, type, description: unwrap(description) });

/** Joins what the JSDoc says, the compiler's types and the `settings` table of the live class. */
function describeElement(tag, Element, documented, typeOf) {
  const { settings } = Element;
  const members = documented.members
    .filter(isPublic)
    .map(({ kind, name, description, readonly }) => ({
      kind,
      name,
      description: unwrap(description),
      ...typeOf(name),
      readonly,
      ...(name in settings && {
        attribute: attributeName(name),
        default: JSON.stringify(settings[name].default),
      }),
    }));
  const attributes = Object.entries(settings).map(([fieldName, { choices, min, max }]) => {
    const field = members.find(({ name }) => name === fieldName);
    if (!field) throw new Error(`<${tag}> needs a "declare" field for its setting ${fieldName}.`);
    const { attribute: name, type, description } = field;
    return { name, fieldName, type, default: field.default, description, choices, min, max };
  });
  return {
    kind: 'class',
    name: Element.name,
    customElement: true,
    tagName: tag,
    description: unwrap(documented.description),
    superclass: { name: 'LitElement', package: 'lit' },
    attributes,
    members,
    ...Object.fromEntries(LISTS.map((list) => [list, (documented[list] ?? []).map(entryOf)])),
  };
}

/** The Custom Elements Manifest: one module for each element, with all that it inherits. */
export async function createManifest() {
  const classes = documentedClasses();
  const readType = typeReader(elements.map(({ entry }) => entry));
  const modules = [];
  for (const { tag, entry } of elements) {
    await import(`../../${entry}`);
    const Element = globalThis.customElements.get(tag);
    const { name } = Element;
    const path = entry.replace(/^src(.*)ts$/, 'dist/esm$1js');
    const declaration = { name, module: path };
    const typeOf = (member) => readType(entry, name, member);
    modules.push({
      kind: 'javascript-module',
      path,
      declarations: [describeElement(tag, Element, classes.get(name), typeOf)],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tag, declaration },
      ],
    });
  }
  return { schemaVersion: '2.1.0', modules };
}
