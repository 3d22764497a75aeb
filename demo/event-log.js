const MOST_ENTRIES = 60;
const LONGEST_VALUE = 16;

const create = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function describe([name, value]) {
  const text = String(value);
  return `${name}: ${text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}`;
}

/** Lists the events that reach `source`, newest first. One that repeats is counted instead. */
export function logEvents(source, types, list) {
  function add({ type, detail: { game, ...rest } }) {
    const details = Object.entries(rest)
      .filter(([name]) => name !== 'id')
      .map(describe)
      .join(', ');
    const signature = `${game} ${type} ${details}`;
    const newest = list.firstElementChild;
    if (newest?.dataset.signature === signature) {
      newest.firstElementChild.textContent = `${type} ×${++newest.dataset.count}`;
      return;
    }
    const entry = document.createElement('li');
    Object.assign(entry.dataset, { type, signature, count: 1 });
    entry.append(create('b', type), ' ', create('small', game), ' ', create('span', details));
    list.prepend(entry);
    list.children[MOST_ENTRIES]?.remove();
  }
  for (const type of types) source.addEventListener(type, add);
}
