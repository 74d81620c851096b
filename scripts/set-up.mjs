// This runs on a fresh clone, so it imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_FLAGS = '--no-save --include=dev --ignore-scripts --no-audit --no-fund';

/**
 * Runs a command in the project's root, and ends this process if it fails.
 *
 * @param {string} command
 * @returns {void}
 */
export function run(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs the dependencies, unless that was done for the current lockfile.
 *
 * @returns {void}
 */
export function installDependencies() {
  const lockfile = readFileSync(`${root}package-lock.json`, 'utf8');
  const stamp = `${root}node_modules/.installed-lock.json`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  console.log('Installing dependencies…');
  run(`npm install ${INSTALL_FLAGS}`);
  writeFileSync(stamp, lockfile);
}

/**
 * Installs the dependencies of an app in examples/. They aren't workspaces, so that `npm start`
 * doesn't wait for them.
 *
 * @param {string} name
 * @returns {void}
 */
export function installExample(name) {
  run(`cd examples/${name} && npm install ${INSTALL_FLAGS}`);
}

/** @returns {boolean} Whether this process may install Debian's packages. */
export function canUseApt() {
  return process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
}

/**
 * @param {string} packages
 * @returns {void}
 */
export function installByApt(packages) {
  run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${packages}`);
}

/**
 * Installs Redis, if it is missing and apt can be used. The room server's tests start it.
 *
 * @returns {boolean} Whether Redis is installed now.
 */
export function installRedis() {
  const isInstalled = () => spawnSync('redis-server', ['--version']).status === 0;
  if (!isInstalled() && canUseApt()) installByApt('--no-install-recommends redis-server');
  return isInstalled();
}

/**
 * Installs Chromium, unless it or Chrome is found. The dependencies must be installed first.
 *
 * @returns {Promise<void>}
 */
export async function installBrowser() {
  const { findChromium } = await import('./chromium.mjs');
  if (findChromium()) return;
  if (canUseApt()) {
    console.log("Found neither Chromium nor Chrome. Installing Debian's chromium…");
    installByApt('chromium');
  } else {
    console.log("Found neither Chromium nor Chrome. Installing Playwright's Chromium…");
    run('npx playwright install chromium');
  }
}
