import { test as base, expect, type Browser, type Page } from '@playwright/test';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { board, button, clipboard, expectAccessible, expectStatus, link, open } from './helpers';

const root = fileURLToPath(new URL('..', import.meta.url));
const COMMAND = join(root, '../../packages/online/dist/command.js');
/** Puts the server's clock one minute ahead for each byte in a file. */
const SKIPPING_CLOCK = `data:text/javascript,${encodeURIComponent(`
  import { statSync } from 'node:fs';
  const now = performance.now.bind(performance);
  performance.now = () => now() + statSync(process.env.CLOCK_FILE).size * 60_000;
`)}`;
/** Two corridors that wrap around, with a snake in each. Whoever turns first hits a wall. */
const LEVEL = 'S1000k8VMpuXK7LAGHP-K_xX-A036wu8x';

/** The demo as it is built with a server's address, and that server. */
const test = base.extend<
  object,
  { site: { url: string; stopRooms(): void; skipMinutes(minutes: number): Promise<void> } }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const outDir = await mkdtemp(join(tmpdir(), 'snake-demo-'));
      const clockFile = `${outDir}.clock`;
      await writeFile(clockFile, '');
      const rooms = spawn(process.execPath, ['--import', SKIPPING_CLOCK, COMMAND, '--port', '0'], {
        env: { ...process.env, CLOCK_FILE: clockFile },
      });
      const [address] = `${await once(rooms.stdout, 'data')}`.match(/http:\S+/)!;
      const define = { 'import.meta.env.VITE_SNAKE_SERVER': JSON.stringify(address) };
      const config = { root, logLevel: 'error', build: { outDir } } as const;
      await build({ ...config, define });
      const server = await preview({
        ...config,
        configFile: false,
        preview: { host: '127.0.0.1', port: 0 },
      });
      await provide({
        url: server.resolvedUrls!.local[0]!,
        stopRooms: () => rooms.kill(),
        skipMinutes: (minutes) => writeFile(clockFile, '.'.repeat(minutes), { flag: 'a' }),
      });
      rooms.kill();
      await server.close();
      await rm(outDir, { recursive: true });
      await rm(clockFile);
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test.describe.configure({ mode: 'serial' });

const seats = (page: Page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const status = (page: Page) => page.locator('.room-status');
const result = (page: Page) => page.getByRole('region', { name: 'Result' }).getByRole('heading');

async function enter(page: Page, address: string, name: string) {
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function confirm(page: Page, action: string) {
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
}

/** Returns functions that cut a page's connection and stop its clock, as a phone's lock button does. */
async function makeSleepable(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url, protocols) {
        super(url, protocols);
        addEventListener('cut', () => this.close());
      }
    };
  });
  return {
    async sleep() {
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
      await page.route('**/matchmake/**', (route) => route.abort());
      await page.evaluate(() => dispatchEvent(new Event('cut')));
      await expect(status(page)).toContainText('Reconnecting');
      await page.context().setOffline(true);
    },
    /** Its timers are still stopped, so only the wake-up itself can make it reconnect. */
    async wake() {
      await page.unrouteAll();
      await page.context().setOffline(false);
    },
  };
}

async function openPhone(browser: Browser) {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  return (await browser.newContext({ ...device, colorScheme: 'dark' })).newPage();
}

test('a demo that was built without a server offers no online play', async ({ page }) => {
  await open(page);
  await expect(link(page, 'Play online')).toHaveCount(0);
  await page.goto('./#/mode=online&room=AAAAAAAA');
  await expect(page.getByText('has no room server')).toBeVisible();
});

test("a server's address reaches the demo through the build's task runner", () => {
  const env = { ...process.env, VITE_SNAKE_SERVER: 'https://rooms.example.com' };
  const plan = execSync('npm run --silent build -- --dry=json', { cwd: join(root, '../..'), env });
  const demo = JSON.parse(`${plan}`).tasks.find((task) => task.package === '@snake/demo');
  expect(`${demo.environmentVariables.configured}`).toContain('VITE_SNAKE_SERVER=');
});

test('two friends play by link, through a reload, to a result and its replay', async ({
  page: red,
  browser,
  site,
}) => {
  const scripts: string[] = [];
  red.on('request', (request) => scripts.push(request.url()));
  await red.goto(site.url);
  await link(red, 'Play online').click();
  await red.getByLabel('Your name').fill('Red');
  expect(`${scripts}`).not.toContain('room-screen');
  await button(red, 'Make a room').click();
  await button(red, 'Copy invitation').click();
  expect(`${scripts}`).toContain('room-screen');

  const blue = await openPhone(browser);
  await enter(blue, await clipboard(red), '<b>Blue</b>');
  await expect(seats(red)).toHaveText([/^Red/, '<b>Blue</b> ']);
  await expect(button(blue, 'Change rules')).toHaveCount(0);

  // With these rules, the snakes live for as long as the test needs, and nothing is timed.
  await button(red, 'Change rules').click();
  await red.getByText('Peaceful', { exact: true }).click();
  await expectAccessible(red);
  await button(red, 'Use these rules').click();
  await expect(blue.getByRole('region', { name: 'The room’s rules' })).toContainText('Peaceful');
  await expectAccessible(blue);

  await button(red, 'I’m ready').click();
  await expect(status(red)).toHaveText('Waiting for <b>Blue</b>.');
  await button(blue, 'I’m ready').tap();
  await expectStatus(blue, 'playing');

  const address = blue.url();
  await blue.goto('about:blank');
  await expect(status(red)).toContainText('<b>Blue</b> dropped out. A bot steers');
  await blue.goBack();
  await blue.reload();
  await expect(board(blue).locator('[data-player="1"]')).toContainText('You');
  await expect(status(red)).toBeEmpty();

  const green = await openPhone(browser);
  await enter(green, address, 'Green');
  await expect(status(green)).toHaveText('You are watching this game, and play in the next.');

  // The room outlives its maker, and a game with no people left in it ends.
  await link(red, 'Campaign').click();
  await confirm(red, 'Leave the room');
  await link(blue, 'Campaign').tap();
  await confirm(blue, 'Leave the room');
  await expect(result(green)).toBeVisible();
  await expect(seats(green)).toHaveText([/^Green you, host/]);
  await expect(board(green)).toContainText('No winner');
  await expect(button(green, 'Copy invitation')).toBeInViewport({ ratio: 1 });
  await button(green, 'Change rules').tap();
  await expect(green.getByRole('checkbox', { name: 'Peaceful' })).toBeChecked();
  await expectAccessible(green);
  await Promise.all([blue, green].map((page) => page.context().close()));
});

test('keys and the pad steer their own snakes, and a rematch keeps the tally', async ({
  page: red,
  browser,
  site,
}) => {
  await enter(red, `${site.url}#/mode=online`, 'Red');
  await expect(seats(red)).toHaveCount(1);
  const blue = await openPhone(browser);
  await enter(blue, red.url(), 'Blue');

  await button(red, 'Change rules').click();
  await red.getByLabel('paste the link').fill(`${site.url}#/mode=level&level=${LEVEL}`);
  await button(red, 'Use these rules').click();
  await expect(blue.getByRole('region', { name: 'The room’s rules' })).toContainText('9×5');

  await button(red, 'I’m ready').click();
  await button(blue, 'I’m ready').tap();
  await button(blue, 'Up').tap();
  for (const [page, headline] of [
    [red, 'You win!'],
    [blue, 'Red wins!'],
  ] as const) {
    await expect(result(page)).toHaveText(headline);
  }

  await button(blue, 'Rematch').tap();
  await red.keyboard.press('Enter');
  await expect(result(red)).toHaveCount(0);
  await red.keyboard.press('ArrowUp');
  await expect(result(red)).toHaveText('Blue wins!');
  await expect(seats(red)).toHaveText([/1 win/, /1 win/]);

  await blue.goto((await link(red, 'Replay').getAttribute('href'))!);
  await confirm(blue, 'Leave the room');
  await expect(blue.locator('[data-snake-replay]')).toContainText(/Red.*Blue/);
  await blue.context().close();
});

test('a maker can pick a first-release draft, and still has it after a reload', async ({
  page,
  site,
}) => {
  const old = { state: { entries: { levelDraft: '#.....\n.oo>.$\n......\n......' } }, version: 1 };
  await page.goto(site.url);
  await page.evaluate(
    (text) => localStorage.setItem('snake-demo:preferences', text),
    JSON.stringify(old),
  );
  await enter(page, `${site.url}#/mode=online`, 'Red');
  await button(page, 'Change rules').click();
  await page.getByLabel('my levels').selectOption('My level 1');
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('region', { name: 'The room’s rules' })).toContainText('6×4');

  await page.reload();
  await button(page, 'Change rules').click();
  await expect(page.getByRole('radio', { name: 'My level 1' })).toBeChecked();
});

test('a maker whose phone sleeps, and a guest who closes the tab, return as themselves', async ({
  page: blue,
  browser,
  site,
}) => {
  const red = await openPhone(browser);
  const phone = await makeSleepable(red);
  await enter(red, `${site.url}#/mode=online`, 'Red');
  await expect(seats(red)).toHaveCount(1);
  const invitation = red.url();
  await phone.sleep();
  await site.skipMinutes(5);

  await blue.goto(`${site.url}#/mode=online`);
  await blue.getByLabel('Your name').fill('Blue');
  await blue.getByLabel('room code').fill(`Come and play! ${invitation} Hurry, okay?`);
  await button(blue, 'Join').click();
  await expect(seats(blue)).toHaveText([/^Red host.*Away/, /^Blue you/]);
  await site.skipMinutes(5);
  await expect(button(blue, 'Change rules')).toBeVisible();

  await phone.wake();
  await expect(seats(red)).toHaveText([/^Red you, host$/, /^Blue\s*$/]);
  await red.clock.resume();

  const newTab = await blue.context().newPage();
  await blue.close();
  await expect(seats(red).last()).toContainText('Away');
  await site.skipMinutes(5);
  await enter(newTab, invitation, 'Blue');
  await expect(seats(newTab)).toHaveText([/^Red host$/, /^Blue you/]);

  await red.getByText('Easy', { exact: true }).tap();
  await button(red, 'I’m ready').tap();
  await button(red, 'Start without the others').tap();
  await expect(status(newTab)).toContainText('You are watching');
  await expect(result(red)).toBeVisible();
  await button(red, 'Remove Blue').tap();
  await confirm(red, 'Remove');
  await expect(newTab.getByRole('alert')).toContainText('The host removed you');
  await red.context().close();
});

test('the rules form survives a refusal, Back closes it, and leaving is asked about', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await link(page, 'Play online').click();
  await page.getByLabel('Your name').fill('Red');
  await button(page, 'Make a room').click();
  await button(page, 'Change rules').click();
  const invitation = page.url();
  await page.getByLabel('paste the link').fill(`${site.url}#/mode=classic&size=200x200&wrap=1`);
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('alert')).toContainText('may have 10000 cells');
  await button(page, '한국어').click();
  await expect(page.getByRole('alert')).toHaveText(/^[^a-z]*10000[^a-z]*$/);
  await button(page, 'English').click();
  await expect(page.getByLabel('Wrap around')).toBeChecked();

  await page.goBack();
  await expect(seats(page)).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goBack();
  await confirm(page, 'Cancel');
  await expect(page).toHaveURL(invitation);
  await page.goBack();
  await confirm(page, 'Leave the room');
  await expect(page).toHaveURL(/mode=classic/);
  await expect(board(page)).toBeVisible();
});

test('a wrong code, a server that stops and one that is down each say so', async ({
  page,
  site,
}) => {
  await enter(page, `${site.url}#/mode=online&room=AAAAAAAA`, 'Red');
  await expect(page.getByRole('alert')).toContainText('No room has this code');
  await button(page, 'Make or join another').click();
  await page.getByLabel('room code').clear();
  await button(page, 'Make a room').click();
  await expect(seats(page)).toHaveCount(1);

  site.stopRooms();
  await expect(page.getByRole('alert')).toContainText('The server is stopping');
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('No room server answers');
  await button(page, '한국어').click();
  await expect(page.getByRole('alert')).toContainText('서버가 응답하지 않아요');
});
