// A real WordPress from Debian's packages, in a temporary folder, on loopback.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { readFolder, writeFiles } from '../../../scripts/build/web/output.js';
import { freePort } from '../../support/server.js';

const SOURCE = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';
const PACKAGES = 'wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql';

export const PASSWORD = 'only-for-this-test';

async function until(isReady, what) {
  for (let tries = 0; tries < 1200; tries++) {
    if (
      await isReady().then(
        () => true,
        () => false,
      )
    )
      return;
    await setTimeout(100);
  }
  throw new Error(`${what} did not start.`);
}

/** Gives `{ url, php, log, stop }`. The site has the users `administrator` and `author`. */
export async function startWordPress() {
  if (!existsSync(SOURCE))
    throw new Error(`WordPress was not found. On Debian: apt-get install ${PACKAGES}`);
  const folder = mkdtempSync(join(tmpdir(), 'tile-arcade-wp-'));
  const [site, socket, logFile] = ['site', 'db.sock', 'php.log'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const env = {
    ...process.env,
    PATH: `${process.env.PATH}${delimiter}/usr/sbin`,
    TEST_SITE: JSON.stringify({ url, socket, logFile, password: PASSWORD }),
  };
  const run = async (program, ...args) =>
    (await promisify(execFile)(program, args, { env })).stdout;

  const servers = [];
  function startServer(program, ...args) {
    const child = spawn(program, args, { env, stdio: 'ignore' });
    servers.push({ child, ended: once(child, 'close').catch(() => {}) });
  }
  async function stop() {
    for (const { child } of servers) child.kill('SIGKILL');
    await Promise.all(servers.map(({ ended }) => ended));
    rmSync(folder, { recursive: true, force: true });
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => stop().then(() => process.exit(1)));

  try {
    // A MariaDB that starts deletes the temporary tables of any other that shares its tmpdir.
    const database = [
      '--no-defaults',
      `--datadir=${folder}/db`,
      `--tmpdir=${folder}`,
      '--innodb-log-file-size=4M',
    ];
    await run('cp', '-rL', SOURCE, site);
    writeFiles(site, readFolder('test/cms/support/site', '.php', '.css'));
    await run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal');
    startServer(
      'mariadbd',
      ...database,
      '--skip-networking',
      `--socket=${socket}`,
      `--user=${userInfo().username}`,
    );
    const client = ['--no-defaults', `--socket=${socket}`, '--user=root'];
    await until(() => run('mariadb', ...client, '--execute=CREATE DATABASE wordpress'), 'MariaDB');
    await run('php', `${site}/install-for-test.php`);
    startServer('php', '-S', host, '-t', site);
    await until(() => fetch(`${url}/readme.html`), 'PHP');
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url,
    stop,
    log: () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : ''),
    /** Runs PHP inside the site, with `$input` set, and gives what it prints. */
    php: (code, input = null) =>
      run(
        'php',
        '-r',
        `require '${site}/wp-load.php'; $input = json_decode($argv[1], true); ${code}`,
        '--',
        JSON.stringify(input),
      ),
  };
}
