// Reads the address at which a visitor will put the files, as people type it.

export interface Place {
  /** With its last slash. It is empty for the folder of the visitor's page. */
  folder: string;
  /** The script or page that the address ends in, with any query. */
  file?: string;
}

const ON_DISK = /^(file:|blob:|[a-z]:[\\/]|\\\\|~\/)/i;
const LOCAL_HOST =
  /^(https?:)?\/\/(([^/]+\.)?localhost|[^/]+\.local|\[::1\]|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})(:\d+)?([/?#]|$)/i;
const HOST_FIRST = /^(localhost|[\p{L}\d-]+(\.(?!(js|html?)\b)[\p{L}\d-]+)+)(:\d+)?([/?#]|$)/iu;

/** Whether an address leads to the visitor's own computer or network, where readers can't go. */
export const isLocal = (address: string): boolean =>
  ON_DISK.test(address) || LOCAL_HOST.test(address);

function withScheme(address: string): string {
  if (HOST_FIRST.test(address)) return `${isLocal(`//${address}`) ? 'http' : 'https'}://${address}`;
  return address.replace(/^(https?)(:\/*|\/\/)/i, (_, scheme) => `${scheme.toLowerCase()}://`);
}

/** Throws an error that says why an address can't be used. */
export function readPlace(typed: string): Place {
  const text = typed.normalize('NFKC').replace(/^[\s"'“”<]+|[\s"'“”>]+$/g, '');
  const address = withScheme(text).replaceAll('\\', '/').replace(/\s/g, '%20');
  const hasScheme = /^[a-z][a-z\d+.-]*:/i.test(address);
  if (ON_DISK.test(text) || (hasScheme && !/^https?:\/\/[^/?#%]+([/?#]|$)/.test(address))) {
    throw new Error(
      `"${text.slice(0, 60)}" is not an address on the web. Write it as /games/ or https://example.com/games/.`,
    );
  }
  const [, folder, file] = /^([^?#]*\/|)([^/?#]+\.(?:js|html?)(?:[?#].*)?)$/i.exec(address) ?? [];
  return file
    ? { folder, file }
    : { folder: address.replace(/[?#].*/, '').replace(/[^/]$/, '$&/') };
}
