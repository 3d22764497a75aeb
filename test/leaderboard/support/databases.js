import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { freePort } from '../../support/server.js';

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'tile-arcade-leaderboard-'));

export function postgresFolder() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(debian, version, 'bin')),
  ];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('PostgreSQL was not found. Debian: apt-get install postgresql.');
  return found;
}

/** PostgreSQL refuses to run as root. */
export function unprivileged(folder) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** A cluster of its own, on loopback, in a temporary folder. */
async function postgres() {
  const folder = temporaryFolder();
  const port = await freePort();
  const how = { cwd: folder, stdio: 'pipe', ...unprivileged(folder) };
  const run = (program, ...args) =>
    execFileSync(join(postgresFolder(), program), ['-D', 'data', ...args], how);
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c shared_buffers=256MB`;
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', settings);
  const stop = () => run('pg_ctl', 'stop', '-m', 'immediate');
  const addressOf = (name) => `postgres://test@127.0.0.1:${port}/${name}`;
  async function query(address, sql) {
    const client = new pg.Client(address);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  run('initdb', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  let made = 0;
  return {
    query,
    async create() {
      const name = `scores${++made}`;
      await query(addressOf('postgres'), `create database ${name}`);
      return addressOf(name);
    },
    /** Turns TLS on, with a certificate that no system trusts, and gives that certificate's path. */
    useTls() {
      const request = `req -x509 -newkey rsa:2048 -nodes -keyout data/server.key -out data/server.crt
        -subj /CN=localhost -addext subjectAltName=DNS:localhost`;
      execFileSync('openssl', request.split(/\s+/), how);
      run('pg_ctl', 'restart', '-l', 'log', '-o', `${settings} -c ssl=on`);
      return join(folder, 'data/server.crt');
    },
    takeAway() {
      stop();
      return start;
    },
    close() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) stop();
      rmSync(folder, { recursive: true });
    },
  };
}

async function sqlite() {
  const folder = temporaryFolder();
  let made = 0;
  return {
    async query(address, sql) {
      const file = new Sqlite(address);
      const rows = file.prepare(sql).all();
      file.close();
      return rows;
    },
    create: async () => join(folder, `scores${++made}.db`),
    /** Another program holds the write lock. */
    takeAway(address) {
      const file = new Sqlite(address);
      file.exec('begin exclusive');
      return () => {
        file.exec('rollback');
        file.close();
      };
    },
    close: () => rmSync(folder, { recursive: true }),
  };
}

/** Each gives `{ create(), query(address, sql), takeAway(address), close() }`. */
export const DATABASES = { SQLite: sqlite, PostgreSQL: postgres };
