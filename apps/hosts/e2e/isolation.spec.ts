import { expect, type Page } from '@playwright/test';
import {
  BOARD,
  BOTH_BOARDS,
  expectDrawn,
  expectStatus,
  playToTheEnd,
  QUICK,
  showBoards,
  SLOT,
} from './testing/board';
import { test } from './testing/fixtures';
import { trackOpenResources } from './testing/open-resources';

/** A game that uses timers, listeners and storage, and never ends. */
const BUSY = {
  seed: 1,
  stepOnInput: undefined,
  speed: { tickMs: 135 },
  wrap: true,
  keyboard: 'window' as const,
  storageKey: 'best',
  food: { count: 0 },
};

function openResources(page: Page) {
  return page.evaluate(() => window.openResources());
}

for (const [name, props] of BOTH_BOARDS)
  test.describe(`the ${name} board`, () => {
    const sound = name === 'full' || undefined;
    const busy = { ...props, ...BUSY, sound };

    async function startGame(page: Page) {
      await page.locator(BOARD).press('ArrowUp');
      const expected = [...(sound ? ['audio'] : []), 'listener', 'observer', 'timer'];
      await expect.poll(() => openResources(page)).toEqual(expected);
    }

    test('several boards are independent', async ({ page, site }) => {
      const boards = await showBoards(
        page,
        site,
        `<div style="display:flex">${SLOT}${SLOT}</div>`,
        props,
      );
      await page.evaluate((props) => window.host.mount(document.querySelector('.slot')!, props), {
        ...props,
        ...QUICK,
      });
      await playToTheEnd(boards.first());
      await expectStatus(boards.last(), 'ready');

      await boards.last().press('ArrowDown');
      await page.evaluate(() => window.host.unmount(document.querySelector('.slot')!));
      await boards.press('Space');
      await expectStatus(boards, 'paused');
    });

    test('a game adds no globals, styles, ids or storage', async ({ page, site }) => {
      const readPageState = () => ({
        // React's development build and this page add their own.
        globals: Object.keys(window).filter(
          (name) => !/^(host$|__playwright|__pw|__REACT)/.test(name),
        ),
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        ids: document.querySelectorAll('[id]').length,
        attributes: document.body.attributes.length + document.documentElement.style.length,
        storage: localStorage.length + sessionStorage.length + document.cookie.length,
      });
      await page.route('**/empty', (route) =>
        route.fulfill({ contentType: 'text/html', body: '' }),
      );
      await page.goto(`${site}/empty`);
      const untouched = await page.evaluate(readPageState);

      await playToTheEnd(await showBoards(page, site, SLOT, { ...props, ...QUICK, sound }));
      expect(await page.evaluate(readPageState)).toEqual(untouched);
    });

    test('unmounting mid-game leaves nothing running', async ({ page, site }) => {
      await page.addInitScript(trackOpenResources);
      await showBoards(page, site, SLOT, busy);
      await startGame(page);

      await page.evaluate(() => window.host.unmount(document.querySelector('.slot')!));
      await expect.poll(() => openResources(page)).toEqual([]);
    });

    test('<Activity> stops everything, and brings the game back paused', async ({
      page,
      site,
      versions,
    }) => {
      test.skip(!!versions.react, 'React 18 has no <Activity>');
      const setMode = (mode: 'visible' | 'hidden') =>
        page.evaluate(
          ([mode, props]) =>
            window.host.mountInActivity(document.querySelector('div')!, mode, props),
          [mode, busy] as const,
        );
      await page.clock.install();
      await page.addInitScript(trackOpenResources);
      const board = await showBoards(page, site, '<div style="width:400px"></div>');
      await setMode('visible');
      await startGame(page);
      await page.clock.runFor(500);

      await setMode('hidden');
      await expect(board).toBeHidden();
      await expect.poll(() => openResources(page)).toEqual([]);

      await setMode('visible');
      await expectStatus(board, 'paused');
      await expectDrawn(board);
      await board.press('Space');
      await expectStatus(board, 'playing');
    });
  });
