import { expect, type Page } from '@playwright/test';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';
import { BOARD, expectDrawn, expectStatus, playToTheEnd } from './testing/board';
import { run } from './testing/commands';
import { test } from './testing/fixtures';
import { trackOpenResources } from './testing/open-resources';

/** Opens plain.html, with the host's files served as they are. */
async function openPlainPage(page: Page, site: string, dir: string) {
  await page.route(`${site}/**`, (route) =>
    route.fulfill({ path: join(dir, new URL(route.request().url()).pathname) }),
  );
  await page.goto(`${site}/plain.html`);
  const board = page.locator(BOARD);
  await expectDrawn(board);
  return { board, element: page.locator('snake-game') };
}

test('it installs alone, has types, and can be imported on a server', async ({ host }) => {
  expect(host.warnings).toEqual([]);
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  await run(host.dir, ['node', tsc, '--noEmit', '--strict', 'src/types.ts']);
  expect(await run(host.dir, ['node', '--eval', "import('@snake/element')"])).toBe('');
});

test('it plays in a plain HTML file under a strict policy, even if loaded twice', async ({
  page,
  site,
  host,
  pageErrors,
}) => {
  const { board } = await openPlainPage(page, site, host.dir);
  await page.evaluate(() => import(`${document.scripts[0].src}?again`));
  await playToTheEnd(board);
  expect(pageErrors).toEqual([]);

  // The policy really is in force.
  await page.evaluate(() => document.body.setAttribute('style', 'color:red'));
  await expect.poll(() => pageErrors.splice(0).join()).toContain('Content Security Policy');
});

test('a game survives a move and a bad attribute, and removal stops everything', async ({
  page,
  site,
  host,
  pageErrors,
}) => {
  await page.addInitScript(trackOpenResources);
  const { board, element } = await openPlainPage(page, site, host.dir);
  await element.evaluate((game) => game.setAttribute('cell-size', '10'));
  await expect(board).toHaveCSS('width', '180px');
  await element.evaluate((game) => {
    game.removeAttribute('step-on-input');
    game.setAttribute('wrap', '');
    game.options = { food: { count: 0 } };
    game.start();
    document.querySelector('aside').append(game);
  });
  await expectStatus(page.locator('aside').locator(BOARD), 'playing');

  await element.evaluate((game) => game.setAttribute('theme', 'plaid'));
  await expect.poll(() => pageErrors.splice(0).join()).toContain('<snake-game theme="plaid">');
  await expectStatus(board, 'playing');
  await element.evaluate((game) => game.pause());
  await expectStatus(board, 'paused');
  await element.evaluate((game) => game.resume());
  await expectStatus(board, 'playing');

  expect(await page.evaluate(() => window.openResources())).toContain('timer');
  await element.evaluate((game) => game.remove());
  await expect.poll(() => page.evaluate(() => window.openResources())).toEqual([]);
});

test('a new element takes the focus at once, and its aria-label names the board', async ({
  page,
  site,
  host,
}) => {
  const { board, element } = await openPlainPage(page, site, host.dir);
  await element.evaluate((old) => {
    const game = document.createElement('snake-game');
    old.replaceWith(game);
    game.focus();
  });
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleName('Snake');
  await element.evaluate((game) => game.setAttribute('aria-label', 'Office snake'));
  await expect(board).toHaveAccessibleName('Office snake');
});

test('it plays after a move into an iframe', async ({ page, site, host }) => {
  const { element } = await openPlainPage(page, site, host.dir);
  await element.evaluate((game) => {
    const frame = Object.assign(document.createElement('iframe'), { width: 500, height: 500 });
    document.body.appendChild(frame).contentDocument.body.append(game);
  });
  await playToTheEnd(page.frameLocator('iframe').locator(BOARD));
});

test('a finger that wobbles and then swipes steers once', async ({ page, site, host }) => {
  const { board, element } = await openPlainPage(page, site, host.dir);
  await element.evaluate((game) => {
    game.addEventListener('eat', () => (document.title = 'eaten'));
    game.options = { food: { at: [{ x: 4, y: 6 }] } };
  });
  const finger = { pointerType: 'touch', pointerId: 1, isPrimary: true, clientX: 100 };
  for (const [type, clientY] of [
    ['down', 100],
    ['move', 100],
    ['move', 60],
    ['up', 60],
  ]) {
    await board.locator('canvas').dispatchEvent(`pointer${type}`, { ...finger, clientY });
  }
  await expect(page).toHaveTitle('eaten');
});

test('Vue binds its attributes, options, events and methods', async ({ page, site }) => {
  await page.goto(site);
  const board = page.locator(BOARD);
  await expect(board).toHaveCSS('width', '400px');
  await page.getByLabel('Wrap').uncheck();
  await playToTheEnd(board);
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.locator('output')).toHaveText('playing, apple, over, score 1, ready');

  await page.getByLabel('Show').uncheck();
  await expect(board).toHaveCount(0);
  await page.getByLabel('Show').check();
  await expectDrawn(board);
});
