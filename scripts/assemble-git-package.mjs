// Installing this repository's git URL gives one package, `snake`. This copies each package's build
// into its `dist`, and makes their imports of each other point there. So `snake` needs no dependency
// on `@snake/core`, which pnpm and Yarn would look for in the registry or in the app's own folder.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './set-up.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

for (const name of readdirSync(join(root, 'packages'))) {
  cpSync(join(root, 'packages', name, 'dist'), join(dist, name), { recursive: true });
}

for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
  if (!/\.c?[jt]s$/.test(file)) continue;
  const path = join(dist, file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(["'])@snake\//g, '$1snake/'));
}
