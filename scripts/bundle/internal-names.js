import ts from 'typescript';
import { checker, filesOf, isOwn } from './program.js';

const { Private, Protected } = ts.ModifierFlags;
/** These types describe data that leaves the bundle, for storage or in events. */
const isOutgoing = (member) =>
  ts.findAncestor(member, ({ name }) =>
    /^(Best|Save(Notes|Record)|EventDetails|GameEventMap)$/.test(name?.text),
  );

/** Every name that can be reached from a type's public members. */
function* publicNames(type, seen = new Set()) {
  if (seen.has(type)) return;
  seen.add(type);
  const inner = type.isUnionOrIntersection() ? [...type.types] : [];
  if (type.objectFlags & ts.ObjectFlags.Reference && !type.getProperty('shadowRoot')) {
    inner.push(...checker.getTypeArguments(type));
  }
  for (const member of type.getProperties()) {
    const node = member.declarations?.[0];
    if (!node || !isOwn(node) || member.name.startsWith('#')) continue;
    if (ts.getCombinedModifierFlags(node) & (Private | Protected)) continue;
    yield member.name;
    const memberType = checker.getTypeOfSymbol(member);
    inner.push(memberType);
    for (const signature of memberType.getCallSignatures()) {
      inner.push(signature.getReturnType(), ...signature.parameters.map(checker.getTypeOfSymbol));
    }
  }
  for (const next of inner) yield* publicNames(next, seen);
}

/** Whether a type gets a member from a declaration of ours, and not as a key of a table. */
function declares(type, name) {
  const plain = type && checker.getApparentType(type.getNonNullableType());
  const members = (plain?.isUnion() ? plain.types : [plain]).flatMap(
    (part) => part?.getProperty(name) ?? [],
  );
  const isTable = plain?.objectFlags & ts.ObjectFlags.Mapped;
  return !isTable && members.length > 0 && members.every((m) => m.declarations?.every(isOwn));
}

/** The names that a piece of code needs spelt as they are. */
function* fixedNames(node) {
  if (ts.isPropertyAccessExpression(node)) {
    const { expression, name } = node;
    if (!declares(checker.getTypeAtLocation(expression), name.text)) yield name.text;
  } else if (ts.isObjectBindingPattern(node)) {
    const names = node.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
    yield* names.filter((name) => name && !declares(checker.getTypeAtLocation(node), name));
  } else if (ts.isObjectLiteralExpression(node)) {
    const names = node.properties.map(({ name }) => name?.text);
    yield* names.filter((name) => name && !declares(checker.getContextualType(node), name));
  } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword) {
    yield node.left.text;
  } else if (ts.isPropertySignature(node) && isOutgoing(node)) {
    yield node.name.text;
  } else if (ts.isClassDeclaration(node)) {
    const type = checker.getTypeAtLocation(node);
    if (type.getProperty('shadowRoot')) yield* publicNames(type);
  }
}

/**
 * The member names that the minifier may shorten in a bundle: those that a class or an interface of
 * ours declares, unless a page can see the name, storage holds it, or it also names something else.
 */
export function internalNames(entry) {
  const declared = new Set();
  // The browser calls these.
  const fixed = new Set(['observedAttributes', 'adoptedCallback', 'handleEvent']);
  function visit(node) {
    for (const name of fixedNames(node)) fixed.add(name);
    if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
      for (const { name } of node.members)
        if (name && ts.isIdentifier(name)) declared.add(name.text);
    }
    ts.forEachChild(node, visit);
  }
  filesOf(entry).forEach(visit);
  return [...declared].filter((name) => !fixed.has(name));
}
