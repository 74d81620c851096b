import { expect } from '@playwright/test';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';
import { run } from './testing/commands';
import { test as base } from './testing/fixtures';
import { findTarball } from './testing/install';

const FIXTURE = join(root, 'apps/hosts/package-managers');

/** Each one's script, and its arguments for running Node. */
const MANAGERS = {
  pnpm: { script: 'pnpm/bin/pnpm.cjs', node: ['exec', 'node'] },
  'Yarn 1': { script: 'yarn/bin/yarn.js', node: ['node'] },
  'Yarn 4': { script: '@yarnpkg/cli-dist/bin/yarn.js', node: ['node'] },
};

const test = base.extend<object, { tools: { dir: string; env: object } }>({
  tools: [
    async ({ app }, provide) => {
      const dir = join(process.env.SNAKE_HOSTS_DIR!, app);
      await cp(FIXTURE, dir, { recursive: true });
      await run(dir, ['npm', 'install', '--no-audit', '--ignore-scripts']);
      // Yarn doesn't read this setting from npm's configuration.
      const registry = (await run(dir, ['npm', 'config', 'get', 'registry'])).trim();
      const env = {
        npm_config_registry: registry,
        YARN_NPM_REGISTRY_SERVER: registry,
        YARN_ENABLE_TELEMETRY: '0',
      };
      await provide({ dir, env });
    },
    { scope: 'worker' },
  ],
});

for (const [name, { script, node }] of Object.entries(MANAGERS)) {
  /** Adds tarballs to a new copy of the app. Returns a function that runs Node there. */
  async function addToApp({ dir, env }: { dir: string; env: object }, tarballs: string[]) {
    const appDir = `${dir}-${name.replace(' ', '')}-${tarballs.length}`;
    await cp(join(FIXTURE, 'app'), appDir, { recursive: true });
    const manager = ['node', join(dir, 'node_modules', script)];
    await run(appDir, [...manager, 'add', ...tarballs], env);
    return (...args: string[]) => run(appDir, [...manager, ...node, ...args], env);
  }

  test(`${name} installs the tarballs beside older versions of their dependencies`, async ({
    tools,
  }) => {
    // Yarn takes long to fetch the server's dependencies.
    const hasOnline = name === 'pnpm';
    const packages = hasOnline ? ['core', 'react', 'online'] : ['core', 'react'];
    const tarballs = await Promise.all(packages.map(findTarball));
    const runNode = await addToApp(tools, tarballs);
    expect(await runNode('render.js', '@snake')).toMatch(/<canvas.*One copy of the core: true/s);
    if (hasOnline) expect(await runNode('serve.js')).toContain('{"ok":true,"rooms":0}');
  });

  // Building from the git URL takes minutes, so only the git host does that, with npm.
  test(`${name} installs the package that the git URL builds`, async ({ tools }) => {
    const runNode = await addToApp(tools, [await findTarball('git')]);
    expect(await runNode('render.js', 'snake')).toMatch(/<canvas.*One copy of the core: true/s);
  });
}
