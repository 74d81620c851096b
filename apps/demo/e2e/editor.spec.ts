import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  board,
  button,
  clipboard,
  closePanel,
  expect,
  expectAccessible,
  expectStatus,
  link,
  open,
  openPanel,
  steer,
  stored,
  test,
} from './helpers';

const drawingBoard = (page: Page) => page.getByRole('application', { name: 'Drawing board' });
const text = (page: Page) => page.getByLabel('Level text');
const name = (page: Page) => page.getByLabel('Name of the level');
const issues = (page: Page) => page.getByRole('status', { name: 'Mistakes and warnings' });
const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const expectRows = (page: Page, rows: string) =>
  expect(text(page)).toHaveValue(rows.replaceAll(' ', '\n'));

async function openEditor(page: Page, rows?: string, hash = '') {
  await open(page, hash);
  await openPanel(page, 'Editor');
  await showTab(page, 'Text');
  if (rows) await text(page).fill(rows.replaceAll(' ', '\n'));
}

/** Drags through some `[x, y]` cells, with a finger where the screen takes one. */
async function drag(page: Page, ...cells: number[][]) {
  await drawingBoard(page).scrollIntoViewIfNeeded();
  const box = (await drawingBoard(page).boundingBox())!;
  const [cols, rows] = (await drawingBoard(page).getAttribute('aria-label'))!
    .match(/\d+/g)!
    .map(Number);
  const [first, ...rest] = cells.map(([x, y]) => ({
    x: box.x + ((x + 0.5) * box.width) / cols,
    y: box.y + ((y + 0.5) * box.height) / rows,
  }));
  if (test.info().project.use.hasTouch) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    return void (await touch('touchEnd'));
  }
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a level is drawn, fixed, won, shared and raced by a friend @both', async ({
  page,
  hasTouch,
}) => {
  await openEditor(page, '....... ....... ....... .......');
  await name(page).fill('<i>Yard</i> & 마당');
  await drag(page, [0, 3], [1, 3], [2, 3]);
  // A tap counts even straight after a quick stroke, which the browser could take for a fling.
  await button(page, 'Snake')[hasTouch ? 'tap' : 'click']();
  await drag(page, [0, 0], [1, 0]);
  await button(page, 'Box').click();
  await drag(page, [4, 1], [6, 3]);
  await button(page, 'Food').click();
  await drag(page, [5, 2]);
  await expectRows(page, 'o>..... ....### ....#$# ###.###');
  await expect(page.locator('.issue-marker')).toHaveAttribute('data-cell', '5,2');
  await button(page, 'Undo').click();

  await showTab(page, 'Board');
  await button(page, 'Key').click();
  await drag(page, [2, 0]);
  await expect(issues(page)).toContainText('This key has no lock.');
  await expectAccessible(page);
  await button(page, 'Lock').click();
  await drag(page, [4, 0]);
  await expect(issues(page)).toBeEmpty();
  await showTab(page, 'Rules');
  await page.getByRole('switch', { name: 'Turn-based' }).check();
  await page.getByRole('switch', { name: 'Wrap around' }).check();

  await button(page, 'Ask a bot').click();
  await expect(page.getByText('The bot won in 3 moves.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('t');
  await expect(page.locator('dialog [data-snake-board]')).toBeFocused();
  await press(page, 'ArrowRight ArrowRight ArrowRight');
  await button(page, 'Share the level').click();
  await expect(page.getByRole('switch', { name: 'Include my win' })).toBeChecked();
  await page.getByText('Use this in your app').click();
  await expect(page.locator('.code')).toContainText("{ x: 2, y: 0, kind: 'key' }");
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const address = await clipboard(page);

  await page.evaluate(() => localStorage.clear());
  await open(page, new URL(address).hash);
  await expect(page.locator('.mode-card h2')).toHaveText('<i>Yard</i> & 마당');
  await expect(page.locator('.chips li')).toHaveText([
    'Eat 1 to win',
    'Wrap around',
    'Locks',
    'Turn-based',
  ]);
  await steer(page, 'Right', 3);
  await expect(page.getByText('You tied with the ghost.')).toBeVisible();
  await openPanel(page, 'Editor');
  await expect(page.getByText('This is a copy')).toBeVisible();
  await showTab(page, 'Text');
  await expectRows(page, 'o>¶.◘.. ....### ....#.# ###.###');
  expect(await stored(page, 'levels')).toEqual({});
});

test('a pasted board is asked about, drawn on by keys, and played', async ({ page }) => {
  await openEditor(page);
  await text(page).fill('Level 3\n┏━━━━┓\n┃@  Q┃\n┃    ┃\nXXXXXX');
  await expect(page.getByRole('switch', { name: 'Drop 1 header line' })).toBeChecked();
  await page.getByRole('combobox', { name: 'Q' }).selectOption('Food');
  await expectAccessible(page);
  await button(page, 'Convert').click();
  await expectRows(page, '###### #>..$# #....# ######');

  await drawingBoard(page).focus();
  await press(page, 'ArrowDown ArrowRight');
  await expect(drawingBoard(page)).toContainText('Snake (Head). Column 2, row 2');
  await press(page, 'ArrowRight Enter ArrowDown ArrowLeft Enter');
  await expectRows(page, '###### #>#.$# ###..# ######');
  await press(page, 't');
  await expect(page.getByRole('alert')).toContainText('Fix the mistakes');
  await expect(page.locator('[data-severity=mistake].issue-marker')).toHaveAttribute(
    'data-cell',
    '1,1',
  );

  await openEditor(page);
  await expectRows(page, '###### #>#.$# ###..# ######');
  await issues(page).getByRole('button', { name: 'no room to start' }).click();
  await press(page, 'ArrowRight Delete ArrowDown 4 Shift+ArrowRight');
  await expectRows(page, '###### #>..$# ##$$.# ######');
  await press(page, 'Enter ArrowRight Escape Control+z Control+z Control+Shift+z');
  await expectRows(page, '###### #>..$# ###..# ######');

  await showTab(page, 'Share');
  await link(page, 'Play this level').click();
  await expect(board(page)).toHaveCount(1);
  await steer(page, 'Right');
  await expectStatus(page, 'won');
  await openPanel(page, 'Editor');
  await showTab(page, 'Share');
  await expect(page.getByRole('switch', { name: 'Include my win' })).toBeChecked();
  await expect(page.getByText('This is a copy')).toHaveCount(0);
  await closePanel(page);
});

test('levels are kept across tabs, deleted with undo, and go through a file', async ({
  page,
  context,
}) => {
  const names = page.locator('.level-name bdi');
  const importFile = (contents: string) =>
    page.locator('[type=file]').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(contents),
    });
  await openEditor(page, 'o>.$ ....');
  const other = await context.newPage();
  await openEditor(other);
  await drag(other, [0, 1], [1, 1]);
  await expectRows(page, 'o>.$ ##..');
  await other.close();

  await showTab(page, 'My levels');
  await button(page, 'Duplicate My level 1').click();
  await button(page, 'Delete My level 1').click();
  await expect(names).toHaveText(['My level 2']);
  await expectAccessible(page);
  await button(page, 'Undo delete').click();
  await expect(names).toHaveText(['My level 1', 'My level 2']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export all').click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  await button(page, 'Delete My level 2').click();
  const before = await stored(page, 'levels');
  await importFile(file.replace('"version": 1', '"version": 2'));
  await expect(page.getByText('It was made by a newer version')).toBeVisible();
  expect(await stored(page, 'levels')).toEqual(before);
  await importFile(file);
  await expect(page.getByText('Imported 1 level. Left out 1')).toBeVisible();
  await expect(names).toHaveText(['My level 2', 'My level 1']);
});

test('a double-click acts once, though the page changes under it', async ({ page }) => {
  const names = page.locator('.level-name bdi');
  await open(page);
  await button(page, 'Editor').dblclick({ delay: 50 });
  await showTab(page, 'My levels');
  for (let i = 0; i < 3; i++) await button(page, 'New level').dblclick();
  await button(page, 'Delete My level 2').dblclick({ delay: 50 });
  await expect(names).toHaveText(['My level 3', 'My level 1']);
  await button(page, 'Undo delete').dblclick({ delay: 50 });
  await expect(names).toHaveCount(3);
  await button(page, 'Test').dblclick({ delay: 50 });
  await expect(button(page, 'Back to drawing')).toBeVisible();
});

test('a pen draws alone while a palm rests on the board', async ({ page }) => {
  await openEditor(page, '...... ...... ...... ......');
  const box = (await drawingBoard(page).boundingBox())!;
  const at = (x: number, y: number) => ({
    x: box.x + ((x + 0.5) * box.width) / 6,
    y: box.y + ((y + 0.5) * box.height) / 4,
  });
  const devtools = await page.context().newCDPSession(page);
  const palm = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pen = (type, point) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });

  await palm('touchStart', at(5, 3));
  await pen('mousePressed', at(0, 0));
  await palm('touchMove', at(4, 3));
  await pen('mouseMoved', at(1, 0));
  // The palm lifts and lands again in the middle of the stroke.
  await palm('touchEnd');
  await palm('touchStart', at(5, 2));
  await pen('mouseMoved', at(2, 0));
  await pen('mouseReleased', at(2, 0));
  await palm('touchEnd');
  await expectRows(page, '###... ...... ...... ......');
});
