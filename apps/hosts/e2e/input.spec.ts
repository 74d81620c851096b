import { expect } from '@playwright/test';
import { BOTH_BOARDS, expectDrawn, expectStatus, showBoards, SLOT } from './testing/board';
import { test } from './testing/fixtures';

const ANYWHERE = { keyboard: 'window' } as const;

const CONTROLS = {
  'a text field': '<input id="it">',
  'a text area': '<textarea id="it"></textarea>',
  'an editable element': '<div id="it" contenteditable>text</div>',
  'a list': '<select id="it" size="2"><option>a<option>b</select>',
  'a slider': '<input id="it" type="range">',
  'a radio button': '<input id="it" type="radio">',
  'a video': '<video id="it" controls></video>',
  'an ARIA tab': '<button id="it" role="tab">Tab</button>',
  'a widget of its own': '<div id="it" tabindex="0">Map</div>',
  'a field in shadow DOM': '<div id="shadow"></div>',
};

for (const [name, props] of BOTH_BOARDS)
  test.describe(`the ${name} board`, () => {
    test('the board never takes the focus unasked', async ({ page, site }) => {
      const board = await showBoards(page, site, '<input><div style="width:400px"></div>');
      await page.getByRole('textbox').focus();
      await page.evaluate((props) => {
        window.host.mount(document.querySelector('div')!, {
          ...props,
          autoStart: true,
          speed: { tickMs: 10 },
          keyboard: 'window',
        });
      }, props);
      await expectStatus(board, 'over');
      await expect(page.getByRole('textbox')).toBeFocused();
    });

    test('by default, keys scroll the page until the board has the focus', async ({
      page,
      site,
    }) => {
      const board = await showBoards(page, site, `${SLOT}<div style="height:3000px"></div>`, props);
      await page.evaluate(() => {
        // A key that steers doesn't bubble this far, so it is caught on its way down.
        const note = (event: Event) =>
          setTimeout(() => (document.title = `${event.defaultPrevented}`));
        addEventListener('keydown', note, true);
      });
      await page.keyboard.press('ArrowDown');
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await expectStatus(board, 'ready');

      await page.keyboard.press('Tab');
      await page.keyboard.press('ArrowDown');
      await expectStatus(board, 'playing');
      await expect(page).toHaveTitle('true');
    });

    test('with keyboard="window", every kind of control keeps its keys', async ({ page, site }) => {
      const board = await showBoards(page, site, `${SLOT}<form></form>`, { ...props, ...ANYWHERE });
      await page.evaluate(() => {
        document.querySelector('form')!.onsubmit = () => false;
        addEventListener(
          'keydown',
          (event) => event.defaultPrevented && (document.title = 'taken'),
        );
      });

      for (const [name, html] of Object.entries(CONTROLS)) {
        await test.step(name, async () => {
          await page.locator('form').evaluate((form, html) => {
            form.innerHTML = html;
            const shadow = form.querySelector('#shadow')?.attachShadow({ mode: 'open' });
            if (shadow) shadow.innerHTML = '<input id="it">';
          }, html);
          await page.locator('#it').focus();
          for (const key of ['w', 'ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key);
          await expectStatus(board, 'ready');
          await expect(page).not.toHaveTitle('taken');
        });
      }

      await page.locator('#it').blur();
      await page.keyboard.press('ArrowDown');
      await expectStatus(board, 'playing');
      await expect(page).toHaveTitle('taken');
    });

    test('a focused button keeps Space and Enter, and lets the arrows through', async ({
      page,
      site,
    }) => {
      const board = await showBoards(
        page,
        site,
        `${SLOT}<button onclick="this.append('!')">Buy</button>`,
        ANYWHERE,
      );
      const button = page.getByRole('button', { name: 'Buy' });
      await button.press('Enter');
      await expectStatus(board, 'ready');
      await button.press('ArrowUp');
      await button.press('Space');
      await expect(button).toHaveText('Buy!!');
      await expectStatus(board, 'playing');
    });

    test('shortcuts pass through, and Tab leaves the board', async ({ page, site }) => {
      const board = await showBoards(page, site, `${SLOT}<input>`, props);
      for (const key of ['Control+a', 'Alt+ArrowUp', 'Meta+d']) await board.press(key);
      await expectStatus(board, 'ready');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await expect(page.getByRole('textbox')).toBeFocused();
    });

    test("the board's buttons don't submit a form around it", async ({ page, site }) => {
      const board = await showBoards(
        page,
        site,
        `<form onsubmit="document.title='sent';return false">${SLOT}</form>`,
        props,
      );
      await board.getByRole('button', { name: 'Play' }).click();
      await board.getByRole('button', { name: 'Pause' }).click();
      await expectStatus(board, 'paused');
      await expect(page).not.toHaveTitle('sent');
    });

    test('a board that is out of sight leaves the keys to the page', async ({ page, site }) => {
      const board = await showBoards(page, site, `<div hidden>${SLOT}</div>`, {
        ...props,
        ...ANYWHERE,
      });
      await page.keyboard.press('ArrowDown');
      await page.locator('[hidden]').evaluate((panel: HTMLElement) => (panel.hidden = false));
      await expectDrawn(board);
      expect(await board.getAttribute('data-status')).toBe('ready');
    });
  });
