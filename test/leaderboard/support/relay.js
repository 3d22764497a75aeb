import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network between a server and its PostgreSQL, in which connections can go silent. */
export async function relayTo(database) {
  const address = new URL(database);
  const { hostname, port } = address;
  const links = [];
  let lastWords;
  const relay = createServer((near) => {
    const far = connect(port, hostname);
    const link = { near, far, silent: false };
    links.push(link);
    near.on('data', (data) => {
      if (!link.silent) far.write(data);
      if (lastWords && data.includes(lastWords)) link.silent = true;
    });
    far.on('data', (data) => link.silent || near.write(data));
    near.on('close', () => link.silent || far.destroy());
    far.on('close', () => link.silent || near.destroy());
    for (const socket of [near, far]) socket.on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  address.port = relay.address().port;
  return {
    address: address.href,
    /** The open connections pass nothing more, not even their end. New ones work. */
    silence: () => links.forEach((link) => (link.silent = true)),
    /** A connection goes silent once it has sent this text. */
    silenceAfter: (text) => (lastWords = text),
    close() {
      relay.close();
      for (const { near, far } of links) [near, far].forEach((socket) => socket.destroy());
    },
  };
}
