/** Lends a box in which elements are laid out unseen, so that they can be measured. */
export async function withHiddenBox<Result>(
  measure: (box: HTMLElement) => Promise<Result>,
): Promise<Result> {
  const box = Object.assign(document.createElement('div'), { className: 'measure', inert: true });
  document.body.append(box);
  return measure(box).finally(() => box.remove());
}
