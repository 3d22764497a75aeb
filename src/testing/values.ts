import { isObject } from '../engine/mistakes.js';

/** JSON that also tells apart what JSON loses, such as the items of a `Set`. */
export const fingerprintOf = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) => {
    if (item instanceof Set || item instanceof Map) return { [item.constructor.name]: [...item] };
    const isLost = typeof item === 'number' ? !Number.isFinite(item) : typeof item === 'bigint';
    return isLost ? `${typeof item} ${item}` : item;
  });

/** A value and all that it holds, each with its path. */
function* walk(value: unknown, path: string): Generator<[path: string, value: unknown]> {
  yield [path, value];
  if (!isObject(value)) return;
  for (const [name, item] of Object.entries(value)) yield* walk(item, `${path}.${name}`);
}

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (!isObject(value)) return !['function', 'bigint', 'symbol'].includes(typeof value);
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** The path of the first thing in a value that JSON can't hold. */
export function pathOfNonJson(value: unknown, path: string): string | undefined {
  for (const [at, item] of walk(value, path)) if (!isJson(item)) return at;
}

/** The path of the first changeable object that two values share. */
export function pathOfShared(one: unknown, other: unknown, path: string): string | undefined {
  const known = new Set([...walk(other, path)].map(([, item]) => item));
  for (const [at, item] of walk(one, path)) {
    if (isObject(item) && !Object.isFrozen(item) && known.has(item)) return at;
  }
}

/** Names the first place in which two fingerprints of objects differ, with both values. */
export function differenceOf(expected: string, found: string): string {
  const [before, after] = [expected, found].map((text) => new Map(walk(JSON.parse(text), '')));
  const spell = (value: unknown): string =>
    Array.isArray(value) ? 'an array' : isObject(value) ? 'an object' : JSON.stringify(value);
  const path = [...before.keys(), ...after.keys()].find(
    (at) => spell(before.get(at)) !== spell(after.get(at)),
  );
  if (!path) return 'the order of its keys differs';
  return `${path.slice(1)} is ${spell(after.get(path))} instead of ${spell(before.get(path))}`;
}
