import { expect, type Page } from '@playwright/test';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';
import { BOARD, expectDrawn, expectStatus } from './testing/board';
import { run, serve } from './testing/commands';
import { ON_LOOPBACK, test, VITE } from './testing/fixtures';

const RECIPE = join(root, 'stories/tailwind');

const PAGE = `<!doctype html><div></div><script type="module">
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  import TailwindDialog from './tailwind-dialog';
  createRoot(document.querySelector('div')).render(createElement(TailwindDialog));
</script>`;

/** Copies the recipe into the host, and returns the CSS that Tailwind builds for it from a source. */
async function buildCss(hostDir: string, source: string) {
  const dir = join(hostDir, 'tailwind');
  await cp(RECIPE, dir, { recursive: true });
  await writeFile(join(dir, 'source.css'), source);
  const cli = join(hostDir, 'node_modules/@tailwindcss/cli/dist/index.mjs');
  await run(dir, ['node', cli, '-i', 'source.css', '-o', 'built.css']);
  return readFile(join(dir, 'built.css'), 'utf8');
}

/** How light the floor's first cell is, from 0 to 255. */
function floorLightness(page: Page) {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(8, 8).getContext('2d')!;
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(4, 4, 1, 1).data[1]!;
  });
}

test("the Tailwind recipe's CSS is what Tailwind builds from it", async ({ host }) => {
  const built = await buildCss(host.dir, await readFile(join(RECIPE, 'source.css'), 'utf8'));
  expect(built).toBe(await readFile(join(RECIPE, 'built.css'), 'utf8'));
});

test('under the whole of Tailwind, it loads in place and the classes decide', async ({
  page,
  host,
}) => {
  await buildCss(
    host.dir,
    "@import 'tailwindcss'; @custom-variant dark (&:where(.dark, .dark *));",
  );
  const dir = join(host.dir, 'tailwind');
  await writeFile(join(dir, 'index.html'), PAGE);
  const vite = ['node', join(host.dir, VITE[1]!)];
  await run(dir, [...vite, 'build']);
  const { url, stop } = await serve(dir, [...vite, 'preview', ...ON_LOOPBACK]);
  try {
    const held: (() => Promise<void>)[] = [];
    await page.route('**/tailwind-board-*.js', (route) => void held.push(() => route.continue()));
    await page.goto(url);
    const opener = page.getByRole('button', { name: 'Play while you wait' });
    await expect(opener).toBeVisible();
    expect(held).toEqual([]);

    await opener.click();
    await expect(page.getByText('Loading')).toBeVisible();
    const reserved = await page.getByRole('dialog').boundingBox();
    await expect.poll(() => held.length).toBe(1);
    await held[0]!();
    const board = page.locator(BOARD);
    await expectDrawn(board);
    expect(await page.getByRole('dialog').boundingBox()).toEqual(reserved);
    expect(await board.locator('canvas').boundingBox()).toMatchObject({ width: 416, height: 416 });

    const play = board.getByRole('button', { name: 'Play' });
    await expect(board).toHaveCSS('border-radius', '16px');
    await expect(board.locator('[data-stat=score]')).toHaveCSS('font-family', /monospace/);
    await expect(play).toHaveCSS('padding-left', '16px');

    expect(await floorLightness(page)).toBeGreaterThan(200);
    await page.getByLabel('Dark').check();
    await expect.poll(() => floorLightness(page)).toBeLessThan(100);

    await page.setViewportSize({ width: 360, height: 640 });
    await expect(board.locator('[data-stat=length]')).toBeHidden();
    await play.click();
    await expectStatus(board, 'over');
    await page.close();
  } finally {
    await stop();
  }
});
