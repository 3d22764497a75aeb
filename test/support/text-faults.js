/** Pixels that rounding may account for. */
const SLACK = 1;
/** Text that comes closer than this to what is beside it touches that. */
const GAP = 3;
/** Cells fit their own text, and the rest is not for the eye or passes at once. */
const EXEMPT = '[part~=board], .unseen, .points, option, style';
/** In mines, a sentence may lie over the header on purpose. */
const COVERED = '.head:has(~ [part~=explanation]), .has-message:has(.field) [part~=header]';
/** These lists may be longer than the frame. */
const SCROLLS = '.rows, [part~=more]';

const boxOf = (element) => element.getBoundingClientRect();

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

function* ancestorsOf(element) {
  for (let at = element; at; at = at.parentElement) yield at;
}

/** A box for each line of each text, as high as its letters. */
function linesIn(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines = [];
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || element.closest(`${EXEMPT}, ${COVERED}`) || !isShown(element)) continue;
    range.selectNodeContents(walker.currentNode);
    const half = 0.4 * parseFloat(getComputedStyle(element).fontSize);
    const block = [...ancestorsOf(element)].find((at) => getComputedStyle(at).display !== 'inline');
    for (const { left, right, y, height, width } of range.getClientRects()) {
      const [top, bottom] = [y + height / 2 - half, y + height / 2 + half];
      if (width) lines.push({ text: data.trim(), element, block, left, right, top, bottom });
    }
  }
  return lines;
}

const sticksOutSideways = (line, box) =>
  Math.max(box.left - line.left, line.right - box.right) > SLACK;

const sticksOut = (line, box) =>
  sticksOutSideways(line, box) || Math.max(box.top - line.top, line.bottom - box.bottom) > SLACK;

const touch = (a, b, gap = 0) =>
  a.left < b.right + GAP &&
  b.left < a.right + GAP &&
  a.top < b.bottom + gap &&
  b.top < a.bottom + gap;

function isCut(line) {
  let isInList = false;
  return [...ancestorsOf(line.element)].some((at) => {
    isInList ||= at.matches(SCROLLS);
    const encloses =
      at.matches('button, .panel, [part~=frame]') || getComputedStyle(at).overflowX !== 'visible';
    return encloses && (isInList ? sticksOutSideways : sticksOut)(line, boxOf(at));
  });
}

/** A menu draws its own text, so a copy of that is measured. */
function isMenuCut(menu) {
  const style = getComputedStyle(menu);
  const copy = document.createElement('span');
  copy.textContent = menu.selectedOptions[0].textContent;
  copy.style.cssText = 'position: absolute; white-space: nowrap';
  for (const name of ['fontFamily', 'fontSize', 'fontWeight']) copy.style[name] = style[name];
  menu.after(copy);
  const { width } = boxOf(copy);
  copy.remove();
  const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
  return width > menu.clientWidth - padding + SLACK;
}

/** Names each text within `scope` that is cut off, or touches another text, a control or the board. */
export function textFaults(scope) {
  const lines = linesIn(scope);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const obstacles = all('button, input, .stage > *').filter((it) => !it.matches('.stat'));
  const listOf = (element) => element.closest(SCROLLS);
  const faults = lines.flatMap((line, index) => {
    const isRival = (element) => listOf(element) === listOf(line.element);
    const texts = lines
      .slice(0, index)
      .filter((other) => other.block !== line.block && isRival(other.element))
      .filter((other) => touch(line, other));
    const things = obstacles.filter(
      (it) =>
        !it.contains(line.element) &&
        isRival(it) &&
        !line.element.closest('.stage, .overlay') &&
        touch(line, boxOf(it), 2),
    );
    return [
      ...(isCut(line) ? [`"${line.text}" is cut off`] : []),
      ...texts.map((other) => `"${line.text}" touches "${other.text}"`),
      ...things.map((it) => `"${line.text}" touches ${it.part.value || it.className}`),
    ];
  });
  const menus = all('select').filter(isMenuCut);
  const frame = boxOf(scope.closest('[part~=frame]'));
  const strays = all('button').filter((it) => !listOf(it) && sticksOut(boxOf(it), frame));
  return [
    ...new Set(faults),
    ...menus.map((menu) => `"${menu.selectedOptions[0].textContent}" is cut off in its menu`),
    ...strays.map((it) => `${it.part.value} leaves the frame`),
  ];
}
