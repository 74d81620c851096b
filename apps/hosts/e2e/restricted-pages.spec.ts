import { expect, type Page } from '@playwright/test';
import { join } from 'node:path';
import {
  BOARD,
  BOTH_BOARDS,
  expectDrawn,
  expectStatus,
  playToTheEnd,
  QUICK,
  showBoards,
  SLOT,
  TURN_BASED,
} from './testing/board';
import { run } from './testing/commands';
import { test } from './testing/fixtures';

const RESETS = [
  'modern-normalize/modern-normalize.css',
  'the-new-css-reset/css/reset.css',
  'tailwindcss/preflight.css',
];

/** Rules that sites often apply to all elements of a type. */
const SITE_STYLES = `
  body { font: italic 24px/2 serif; text-align: center; letter-spacing: 2px; text-transform: uppercase }
  * { margin: 0; padding: 0; transition: none !important }
  canvas, svg { max-width: 100%; height: auto }
  button { width: 100%; margin: 8px; padding: 16px; border: 3px solid red }`;

async function showByPortal(page: Page, site: string, props: object) {
  await showBoards(page, site, '<input><div></div><iframe width="500" height="500"></iframe>');
  await page.evaluate((props) => {
    const { body } = document.querySelector('iframe')!.contentDocument!;
    window.host.mountByPortal(document.querySelector('div')!, body, props);
  }, props);
  return page.frameLocator('iframe').locator(BOARD);
}

for (const [name, props] of BOTH_BOARDS)
  test.describe(`the ${name} board`, () => {
    const quick = { ...TURN_BASED, ...props, ...QUICK, sound: name === 'full' || undefined };

    test('it plays in a sandboxed iframe, where storage is blocked', async ({ page, site }) => {
      // Such a frame has no origin, so even its own scripts come from another.
      await page.route('**/assets/*', async (route) =>
        route.fulfill({
          response: await route.fetch(),
          headers: { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' },
        }),
      );
      await showBoards(
        page,
        site,
        '<iframe sandbox="allow-scripts" src="/blank.html" width="500" height="500"></iframe>',
      );
      const body = page.frameLocator('iframe').locator('body');
      await expect.poll(() => body.evaluate(() => 'host' in window)).toBe(true);
      await body.evaluate(
        (body, props) => window.host.mount(body.appendChild(document.createElement('div')), props),
        { ...quick, storageKey: 'best' },
      );
      await playToTheEnd(body.locator(BOARD));
    });

    test('it plays through a portal into an iframe', async ({ page, site }) => {
      await playToTheEnd(await showByPortal(page, site, quick));
    });

    test("through a portal, it hears the iframe's keys and pauses on leaving it", async ({
      page,
      site,
    }) => {
      const board = await showByPortal(page, site, { ...TURN_BASED, ...props, keyboard: 'window' });
      await page.locator('iframe').click({ position: { x: 4, y: 4 } });
      await page.keyboard.press('ArrowUp');
      await expectStatus(board, 'playing');
      await page.getByRole('textbox').click();
      await expectStatus(board, 'paused');
    });

    test('it plays in shadow DOM, and takes CSS variables from outside', async ({ page, site }) => {
      const board = await showBoards(page, site, '<div style="width:400px"></div>');
      await page.evaluate((props) => {
        const shadow = document.querySelector('div')!.attachShadow({ mode: 'open' });
        window.host.mount(shadow.appendChild(document.createElement('div')), props);
      }, quick);
      await playToTheEnd(board);

      await page.evaluate(() => document.body.style.setProperty('--snake-food', '#123456'));
      const hasColor = (canvas: HTMLCanvasElement) => {
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext('2d')!;
        copy.drawImage(canvas, 0, 0);
        return new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer).includes(
          0xff563412,
        );
      };
      await expect.poll(() => board.locator('canvas').evaluate(hasColor)).toBe(true);
    });

    test("it plays under default-src 'self'", async ({ page, site, pageErrors }) => {
      await page.route('**/blank.html', async (route) => {
        const response = await route.fetch();
        const policy = { 'content-security-policy': "default-src 'self'" };
        await route.fulfill({ response, headers: { ...response.headers(), ...policy } });
      });
      const board = await showBoards(page, site, '<div class="slot"></div>', quick);
      await playToTheEnd(board);
      expect(pageErrors).toEqual([]);

      // The policy really is in force.
      await page.evaluate(() => document.body.setAttribute('style', 'color:red'));
      await expect.poll(() => pageErrors.splice(0).join()).toContain('Content Security Policy');
    });

    test("it keeps its layout under CSS resets and a site's own styles", async ({
      page,
      host,
      site,
    }) => {
      const board = await showBoards(page, site, SLOT, quick);
      await expectDrawn(board);
      const measure = () =>
        board.evaluate((root) =>
          [root, ...root.querySelectorAll('canvas, button, svg, [data-stat]')].map((part) => {
            const { x, y, width, height } = part.getBoundingClientRect();
            const origin = root.getBoundingClientRect();
            return [x - origin.x, y - origin.y, width, height].map(Math.round).join();
          }),
        );
      const plain = await measure();

      for (const reset of RESETS) {
        const sheet = await page.addStyleTag({ path: join(host.dir, 'node_modules', reset) });
        expect(await measure(), reset).toEqual(plain);
        await sheet.evaluate((style: Element) => style.remove());
      }
      await page.addStyleTag({ content: SITE_STYLES });
      expect(await measure()).toEqual(plain);
      await playToTheEnd(board);
    });
  });

test("a server's markup needs only style-src-attr 'unsafe-inline'", async ({
  page,
  host,
  site,
}) => {
  const { markup } = JSON.parse(await run(host.dir, ['node', 'node/by-import.mjs']));
  const headers = {
    'content-type': 'text/html',
    'content-security-policy': "default-src 'self'; style-src-attr 'unsafe-inline'",
  };
  await page.route('**/rendered', (route) => route.fulfill({ headers, body: markup }));
  await page.goto(`${site}/rendered`);
  expect((await page.locator('canvas').boundingBox())!.height).toBeGreaterThan(600);
});
