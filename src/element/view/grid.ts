export const copyOf = (element: HTMLElement): HTMLElement => element.cloneNode(true) as HTMLElement;

export const create = (properties: Partial<Record<keyof HTMLElement, string>>): HTMLElement =>
  Object.assign(document.createElement('div') as HTMLElement, properties);

/** Fills `holder` with copies of `line`, each holding copies of `cell`. Gives the cells, row by row. */
export function buildGrid(
  holder: Element,
  line: HTMLElement,
  cell: HTMLElement,
  rows: number,
  cols: number,
  firstRow = 0,
): HTMLElement[] {
  const cells: HTMLElement[] = [];
  for (let col = 0; col < cols; col++) line.appendChild(copyOf(cell)).dataset.col = `${col}`;
  holder.replaceChildren();
  for (let row = firstRow; row < rows; row++) {
    for (const element of holder.appendChild(copyOf(line)).children) {
      element.setAttribute('data-row', `${row}`);
      cells.push(element as HTMLElement);
    }
  }
  return cells;
}
