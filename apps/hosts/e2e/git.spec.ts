import { expect } from '@playwright/test';
import { existsSync } from 'node:fs';
import { copyFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';
import { BOARD, playToTheEnd } from './testing/board';
import { run } from './testing/commands';
import { test } from './testing/fixtures';

test('installs from a git URL and brings only what is built', async ({ host }) => {
  // New versions of npm warn about any package that builds itself, as one from git must.
  expect(host.warnings.filter((line) => !line.startsWith('npm warn install-scripts'))).toEqual([]);
  const files = await readdir(join(host.dir, 'node_modules/snake'), { recursive: true });
  expect(files).toContain('dist/react/index.js');
  expect(files.filter((file) => /^(apps|stories|packages)/.test(file))).toEqual([]);
  // This fails if npm finds the tree invalid.
  await run(host.dir, ['npm', 'ls', '--all']);
});

test("has every entry point of the packages, without the '@'", async ({ host }) => {
  const { paths } = JSON.parse(await readFile(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
  const folder = join(host.dir, 'node_modules/snake');
  const { exports } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  for (const name of Object.keys(paths)) {
    const target = exports[name.replace('@snake', '.')];
    expect(target, name).toBeDefined();
    const files = typeof target === 'string' ? [target] : Object.values<string>(target);
    expect(files.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
  }
});

test('has types, and one copy of the core, by import and by require', async ({ host }) => {
  // The compiler turns this copy's imports into requires.
  await copyFile(join(host.dir, 'src/misuse.mts'), join(host.dir, 'src/misuse.cts'));
  await run(host.dir, ['node', 'node_modules/typescript/bin/tsc']);
  for (const file of ['compiled/misuse.mjs', 'compiled/misuse.cjs']) {
    expect(await run(host.dir, ['node', file])).toBe('true\n'.repeat(5));
  }
});

test('plays in a browser', async ({ page, site }) => {
  await page.goto(site);
  await playToTheEnd(page.locator(BOARD));
  // The bundler has kept the import of snake/element, which only has a side effect.
  expect(await page.evaluate(() => !!customElements.get('snake-game'))).toBe(true);
});
