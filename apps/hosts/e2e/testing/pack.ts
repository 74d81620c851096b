import { existsSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../../scripts/set-up.mjs';
import { run } from './commands';

/** Packs the packages into a folder outside the checkout. Returns a function that deletes it. */
export default async function pack() {
  if (!existsSync(join(root, 'packages/react/dist'))) throw new Error('Run `npm run build` first');

  const dir = await realpath(await mkdtemp(join(tmpdir(), 'snake-hosts-')));
  const remove = () => rm(dir, { recursive: true, force: true });
  process.env.SNAKE_HOSTS_DIR = dir;
  try {
    await run(root, ['node', 'scripts/assemble-git-package.mjs']);
    const workspaces = ['--workspace', 'packages', '--include-workspace-root'];
    await run(root, ['npm', 'pack', ...workspaces, '--ignore-scripts', '--pack-destination', dir]);
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
