import { expect } from '@playwright/test';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';
import { run, serve } from './testing/commands';
import { ON_LOOPBACK, test, VITE } from './testing/fixtures';
import { findTarball } from './testing/install';

test.describe.configure({ mode: 'serial' });

/** What the docs tell someone who installed from git to add. */
async function readDocumentedPeers() {
  const docs = await readFile(join(root, 'docs/guides/installing.md'), 'utf8');
  return docs
    .match(/(?<=^npm install )(@colyseus|ioredis)[^#\n]*/gm)!
    .flatMap((line) => line.trim().split(' '));
}

test('a host has no Colyseus until it asks for online rooms', async ({ host, source }) => {
  for (const name of ['@colyseus', 'express']) {
    expect(existsSync(join(host.dir, 'node_modules', name))).toBe(false);
  }
  const wanted = source === 'git' ? await readDocumentedPeers() : [await findTarball('online')];
  await run(host.dir, ['npm', 'install', '--no-audit', ...wanted]);

  await mkdir(join(host.dir, 'online'));
  for (const file of await readdir(join(root, 'apps/hosts/online'))) {
    const text = await readFile(join(root, 'apps/hosts/online', file), 'utf8');
    const named = source === 'git' ? text.replaceAll("'@snake/", "'snake/") : text;
    // The compiler turns the imports of the second copy into requires.
    for (const name of new Set([file, file.replace('.mts', '.cts')])) {
      await writeFile(join(host.dir, 'online', name), named);
    }
  }
});

test('the server has types, and starts and stops by import and by require', async ({ host }) => {
  await run(host.dir, ['node', 'node_modules/typescript/bin/tsc', '--project', 'online']);
  for (const file of ['online/serve.mjs', 'online/serve.cjs']) {
    expect(await run(host.dir, ['node', file])).toBe('{"ok":true,"rooms":0}\nSnakeError\n');
  }
});

test('a bundle with no server code plays on snake-server', async ({ host, page }) => {
  await run(host.dir, [...VITE, 'build', 'online', '--minify', 'false']);
  const assets = join(host.dir, 'online/dist/assets');
  const scripts = (await readdir(assets)).map((file) => readFile(join(assets, file), 'utf8'));
  const bundle = (await Promise.all(scripts)).join();
  expect(bundle).toContain('node_modules/@colyseus/sdk/');
  expect(bundle).not.toMatch(
    /dist\/(online\/)?server\/|node_modules\/(@colyseus\/core|express|zod)\//,
  );

  const rooms = await serve(host.dir, ['node_modules/.bin/snake-server']);
  const site = await serve(host.dir, [...VITE, 'preview', 'online', ...ON_LOOPBACK]);
  try {
    await page.goto(`${site.url}#${rooms.url}`);
    for (const name of ['Red', 'Blue']) await page.getByRole('button', { name }).click();
    await expect(page.locator('[data-snake-message]')).toHaveText([/Blue wins!/, /You win!/]);
  } finally {
    await page.close();
    await Promise.all([rooms.stop(), site.stop()]);
  }
});
