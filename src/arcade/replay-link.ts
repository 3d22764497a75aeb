/** Undoes percent escapes, as often as programs have piled them up. A broken one stays as it is. */
function unescaped(text: string): string {
  const once = (escaped: string): string =>
    new URLSearchParams(`text=${escaped.replace(/[&+]/g, encodeURIComponent)}`).get('text')!;
  return once(once(text));
}

/** The replay in an address's `#race=`, if it has one. */
export const replayIn = (hash: string): string | undefined =>
  /[#?&]race=([^?&#]*)/.exec(unescaped(hash))?.[1];

/** The replay in whatever was pasted: a replay, a link to one, or a challenge. */
export function pastedReplay(text: string): string {
  const plain = unescaped(text);
  return replayIn(`#${plain}`) ?? plain.slice(plain.indexOf('#') + 1).split(/[?&#]/, 1)[0];
}
