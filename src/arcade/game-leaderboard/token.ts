import { digest } from '../../element/storage/digest.js';
import { optional, refuse, textOf, unquote } from '../../engine/options.js';

export interface User {
  readonly token: string;
  /** Stands for the user's `sub` in the keys of storage. */
  readonly account: string;
  readonly name: string;
}

/** Who a JWT says that its bearer is, if it is one. Only the server can tell whether that is true. */
export function userIn(token: string): User | undefined {
  try {
    const [, claims] = /^[\w-]+\.([\w-]+)\.[\w-]*$/.exec(token)!;
    const bytes = atob(claims.replaceAll('-', '+').replaceAll('_', '/'));
    const json = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    const { sub, name = '' } = JSON.parse(json);
    return { token, account: digest(`${sub}`), name: `${name}` };
  } catch {
    return undefined;
  }
}

export const tokenSetting = optional((value) => {
  const token = unquote(textOf(value)).replace(/^\s*bearer\s|\s/gi, '');
  return userIn(token) ? token : refuse('it takes a JWT with sub, name and exp');
});

/** The reader's cookies go only to the page's own origin. */
export const tokenSrcSetting = optional((value) => {
  const text = unquote(textOf(value)).trim();
  const refusal = "it takes an address on this page's own site, such as /account/game-token";
  try {
    return new URL(text, document.baseURI).origin === origin ? text : refuse(refusal);
  } catch {
    return refuse(refusal);
  }
});
