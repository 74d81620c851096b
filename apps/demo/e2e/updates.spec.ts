import { test as base, expect, type Page } from '@playwright/test';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { button, expectStatus, FULL_BOARD, openPanel, stat, steer, stored } from './helpers';

type Version = 'old' | 'new';

interface Site {
  url: string;
  /** Replaces all the files on the host. */
  deploy(version: Version): Promise<void>;
  /** The paths of a version's scripts and style sheets. */
  listAssets(version: Version): Promise<string[]>;
}

const root = fileURLToPath(new URL('..', import.meta.url));

/** A static host, and two builds that have no script or style sheet in common. */
const test = base.extend<object, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const folder = await mkdtemp(join(tmpdir(), 'snake-updates-'));
      const hosted = join(folder, 'hosted');
      // With a server's address, the build includes the room's code. No server answers there.
      const define = { 'import.meta.env.VITE_SNAKE_SERVER': '"/rooms"' };
      for (const version of ['old', 'new']) {
        const options = { outDir: join(folder, version), assetsDir: version };
        await build({ root, logLevel: 'error', define, build: options });
      }
      async function deploy(version: Version) {
        await rm(hosted, { recursive: true, force: true });
        await cp(join(folder, version), hosted, { recursive: true });
      }
      const listAssets = async (version: Version) =>
        (await readdir(join(folder, version, version))).map((name) => `${version}/${name}`);

      await deploy('old');
      const server = await preview({
        configFile: false,
        root,
        appType: 'mpa',
        build: { outDir: hosted },
        preview: { host: '127.0.0.1', port: 0 },
      });
      await provide({ url: server.resolvedUrls!.local[0]!, deploy, listAssets });
      await server.close();
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test.describe.configure({ mode: 'serial' });
test.beforeEach(({ site }) => site.deploy('old'));

const expectVersion = (page: Page, version: Version) =>
  expect(page.locator(`script[src^="./${version}/"]`)).toHaveCount(1);

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the old version stays whole, and one press between games gets the new one', async ({
    site,
    page,
    context,
  }) => {
    await page.goto(site.url + FULL_BOARD);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await steer(page, 'Right', 2);
    await site.deploy('new');

    // A returning player opens an invitation, which needs a part that they have never loaded.
    const other = await context.newPage();
    await other.goto(`${site.url}#/mode=online&room=ABCDEFGH`);
    await other.getByLabel('Your name').fill('Ann');
    await other.keyboard.press('Enter');
    await expect(other.locator('.explanation')).toBeVisible();
    await expect(button(other, 'Update')).toBeVisible();
    await expectVersion(other, 'old');
    const missing = await other.evaluate(
      async (paths) => {
        const responses = await Promise.all(paths.map((path) => fetch(path)));
        return responses.filter(({ ok }) => !ok).map(({ url }) => url);
      },
      await site.listAssets('old'),
    );
    expect(missing).toEqual([]);

    await page.bringToFront();
    await expect(page.locator('.notice')).toBeAttached();
    await expectStatus(page, 'playing');
    await expect(page.locator('.notice')).toBeHidden();
    await openPanel(page, 'Editor');
    await page.getByLabel('Name of the level').fill('Kept');
    await page.keyboard.press('Escape');

    await button(page, 'Update').click();
    await expectVersion(page, 'new');
    await expect(stat(page, 'score')).toHaveText('Score 2');
    expect(Object.values(await stored(page, 'levels'))).toMatchObject([{ name: 'Kept' }]);
    await expect(page.locator('.notice')).toHaveCount(0);

    // The other tab isn't reloaded. When it needs a file that is gone, it offers the update.
    await expectVersion(other, 'old');
    await other.getByRole('link', { name: 'Campaign' }).click();
    await other.getByRole('alert').getByRole('button', { name: 'Update' }).click();
    await expect(other.locator('.campaign-map')).toBeVisible();
    await expectVersion(other, 'new');
  });
});

test('without a service worker, a part that is gone offers a reload that gets it', async ({
  site,
  page,
}) => {
  await page.goto(site.url);
  await expectStatus(page, 'ready');
  await site.deploy('new');
  await button(page, '한국어').click();
  await button(page, 'Reload').click();
  await expect(stat(page, 'score')).toHaveText('점수 0');
  await expectVersion(page, 'new');
});
