import { execFileSync } from 'node:child_process';
import { posix } from 'node:path';
import type { Plugin } from 'esbuild';

const COMMIT = '8690ddd842146708ea6f460f0c5ef10d9098612b';
const namespace = 'first-release';

function git(...parameters: string[]): string {
  return execFileSync('git', parameters, { encoding: 'utf8' });
}

/** Makes a build take `@snake/*` as the first release had them, from the history of the clone. */
export function firstRelease(): Plugin {
  const files = git('ls-tree', '-r', '--name-only', '--full-tree', COMMIT).split('\n');
  const sources = new Map<string, string>();
  const find = (path: string): string | undefined =>
    [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`].find((file) => files.includes(file));

  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /^@snake\// }, ({ path }) => {
        const [, name = '', subpath = ''] = path.split('/');
        return { namespace, path: find(posix.join('packages', name, 'src', subpath)) };
      });
      build.onResolve({ filter: /^\./, namespace }, ({ path, importer }) => ({
        namespace,
        path: find(posix.join(importer, '..', path)),
      }));
      build.onLoad({ filter: /./, namespace }, ({ path }) => {
        if (!sources.has(path)) sources.set(path, git('show', `${COMMIT}:${path}`));
        const loader = path.endsWith('x') ? 'tsx' : 'ts';
        return { contents: sources.get(path), loader, resolveDir: process.cwd() };
      });
    },
  };
}
