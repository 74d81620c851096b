import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { canUseApt, installByApt } from '../set-up.mjs';

/** Each program's possible command names, and its Debian package. */
const PROGRAMS = {
  firefox: { commands: ['firefox-esr', 'firefox'], debianPackage: 'firefox-esr' },
  webKitDriver: { commands: ['WebKitWebDriver'], debianPackage: 'webkit2gtk-driver' },
  display: { commands: ['Xvfb'], debianPackage: 'xvfb' },
};

/** @typedef {keyof typeof PROGRAMS} Program */

/** @type {Record<string, Program[]>} */
export const PROGRAMS_BY_BROWSER = { firefox: ['firefox'], webkit: ['webKitDriver', 'display'] };

/** A bare machine has no font for Korean or for emoji, and would draw boxes. */
const FONTS = ['fonts-noto-cjk', 'fonts-noto-color-emoji'];

/**
 * @param {Program} program
 * @returns {string | undefined} Its path, if it is on the PATH.
 */
export function findProgram(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return PROGRAMS[program].commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
}

/**
 * Installs what these browsers need, or prints how to install it and exits.
 *
 * @param {string[]} browsers
 * @returns {void}
 */
export function installPrograms(browsers) {
  const missing = browsers
    .flatMap((browser) => PROGRAMS_BY_BROWSER[browser] ?? [])
    .filter((program) => !findProgram(program))
    .map((program) => PROGRAMS[program]);
  if (missing.length === 0) return;

  const commands = missing.map((it) => it.commands.join(' or ')).join(', ');
  const packages = [...missing.map((it) => it.debianPackage), ...FONTS].join(' ');
  console.log(`Not on the PATH: ${commands}.`);
  if (canUseApt()) return installByApt(`--no-install-recommends ${packages}`);

  console.error(`They can be installed from here only by root, with apt-get. On Debian, run:

  sudo apt-get install --no-install-recommends ${packages}

WebKitGTK runs on Linux alone. To test in one browser: npm run test:browsers -- firefox`);
  process.exit(1);
}
