import { existsSync } from 'node:fs';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../../../scripts/set-up.mjs';
import { run } from './commands';

export interface HostOptions {
  /** The folder in `apps/hosts` to copy. */
  app: string;
  /** The tarballs of the core and the React package, the git URL, or the element's tarball. */
  source: 'tarballs' | 'git' | 'element';
  /** Dependencies to use in place of the app's own. */
  versions: Record<string, string>;
}

/** The tarball of a package, or with `'git'` of the one package that the git URL builds. */
export async function findTarball(name: string) {
  const pattern = new RegExp(name === 'git' ? '^snake-\\d' : `^snake-${name}-`);
  const dir = process.env.SNAKE_HOSTS_DIR!;
  const files = await readdir(dir);
  return join(
    dir,
    files.find((file) => pattern.test(file))!,
  );
}

async function specifiersOf(source: HostOptions['source']) {
  if (source === 'git') {
    const commit = await run(root, ['git', 'rev-parse', 'HEAD']);
    return [`git+${pathToFileURL(join(root, '.git'))}#${commit.trim()}`];
  }
  if (source === 'element') return [await findTarball('element')];
  return Promise.all([findTarball('core'), findTarball('react')]);
}

async function addLibrary(dir: string, { app, source, versions }: HostOptions) {
  await cp(join(root, 'apps/hosts', app), dir, { recursive: true });
  const manifest = JSON.parse(await readFile(join(dir, 'package.json'), 'utf8'));
  Object.assign(manifest.dependencies, versions);
  await writeFile(join(dir, 'package.json'), JSON.stringify(manifest));

  // The app is installed first, so that warnings about its own dependencies can be left out.
  const before = await run(dir, ['npm', 'install', '--no-audit']);
  const after = await run(dir, ['npm', 'install', ...(await specifiersOf(source))]);
  // The second time, npm describes a package's install script in other words.
  const isKnown = (line: string) => before.includes(line.replace(/ \(install: .*/, ''));
  return after.split('\n').filter((line) => /\bwarn/i.test(line) && !isKnown(line));
}

/** Copies an app out of the checkout, and installs the library in it, with no flags. */
export async function install(name: string, options: HostOptions) {
  const dir = join(process.env.SNAKE_HOSTS_DIR!, name);
  // Playwright starts a new worker after a failed test, and that one needn't install again.
  const resultFile = `${dir}.json`;
  if (!existsSync(resultFile))
    await writeFile(resultFile, JSON.stringify(await addLibrary(dir, options)));
  return { dir, warnings: JSON.parse(await readFile(resultFile, 'utf8')) as string[] };
}
