import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { selectScore, selectTimeMs } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { decodeReplay, encodeReplay, playReplay } from '@snake/core/replay';
import { chromium } from 'playwright-core';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  onTestFinished,
  vi,
} from 'vitest';
import { RULES } from './contest';
import { createApp } from './server/app';
import { openDatabase } from './server/database';

// The tests empty the table, so they never use DATABASE_URL.
const { TEST_DATABASE_URL, CHROMIUM_PATH } = process.env;

describe.each([
  ['PGlite', undefined],
  ...(TEST_DATABASE_URL ? [['a Postgres server', TEST_DATABASE_URL]] : []),
])('on %s', (_, url) => {
  const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
  let database, server, origin;
  let now = Date.UTC(2030, 0, 1);

  async function startServer(options = {}) {
    server = createApp(database, { now: () => now, ...options }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    origin = `http://127.0.0.1:${server.address().port}`;
  }

  function stopServer() {
    server.close().closeAllConnections();
  }

  beforeAll(async () => {
    database = await openDatabase(url, folder);
  });
  beforeEach(async () => {
    await database.query('DELETE FROM games');
    await startServer();
  });
  afterEach(stopServer);
  afterAll(async () => {
    await database.close();
    rmSync(folder, { recursive: true });
  });

  async function post(path, body, headers = {}) {
    const response = await fetch(`${origin}/api/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  const topTen = async () => (await fetch(`${origin}/api/entries`)).json();
  const refusal = (status, reason) => ({ status, reason, message: expect.stringMatching(/\w/) });

  /** Takes a ticket, eats `meals` foods, runs into a wall, and lets that much time pass. */
  async function play({ name = 'Ada', meals = 3, options = {}, slowness = 1 } = {}) {
    const { id, seed } = await post('tickets', { name });
    const findFood = createAutopilot();
    const { state, replay } = playGame({
      options: { ...RULES, seed, ...options },
      bots: [(game) => (selectScore(game) < meals ? findFood(game) : 'up')],
    });
    now += selectTimeMs(state) * slowness;
    return { seed, score: selectScore(state), entry: { id, replay: encodeReplay(replay) } };
  }

  it('scores a full-length game from its replay, and lists it without its id', async () => {
    const { entry, score } = await play({ meals: Infinity });
    expect(score).toBeGreaterThan(0);
    expect(await post('entries', entry)).toEqual({ status: 201, score });
    expect(await topTen()).toEqual([{ name: 'Ada', score, replay: entry.replay }]);
  });

  it('lists the best ten, with the earlier of two equal scores first', async () => {
    const games = [];
    for (let i = 0; i < 12; i++) {
      const name = `Player ${i}`;
      const { entry, score } = await play({ name, meals: i % 4 });
      await post('entries', entry);
      games.push({ name, score, replay: entry.replay });
    }
    expect(await topTen()).toEqual(games.sort((a, b) => b.score - a.score).slice(0, 10));
  });

  it('refuses a stolen replay, with a new ticket or with its seed as the id', async () => {
    const { entry, seed } = await play();
    const { id } = await post('tickets', { name: 'Thief' });
    expect(await post('entries', { ...entry, id })).toEqual(refusal(422, 'other-rules'));
    expect(await post('entries', { ...entry, id: seed })).toEqual(refusal(404, 'unknown-ticket'));
    expect(await topTen()).toEqual([]);
  });

  it('refuses a second submission, however late', async () => {
    const { entry } = await play();
    await post('entries', entry);
    now += 600_000;
    expect(await post('entries', entry)).toEqual(refusal(409, 'already-entered'));
    expect(await topTen()).toHaveLength(1);
  });

  it('accepts one of two submissions that both found the ticket unused', async () => {
    const { entry, score } = await play();
    const query = database.query.bind(database);
    let releaseFirst;
    const spy = vi.spyOn(database, 'query').mockImplementation(async (sql, values) => {
      if (sql.startsWith('UPDATE')) {
        if (releaseFirst) releaseFirst();
        else await new Promise((resolve) => (releaseFirst = resolve));
      }
      return query(sql, values);
    });
    onTestFinished(() => spy.mockRestore());
    const answers = await Promise.all([post('entries', entry), post('entries', entry)]);
    expect(answers).toContainEqual({ status: 201, score });
    expect(answers).toContainEqual(refusal(409, 'already-entered'));
  });

  it.each([
    ['a chosen seed', { options: { seed: 7 } }, 'other-rules'],
    ['slower rules', { options: { speed: { tickMs: 500 } } }, 'other-rules'],
    ['slow motion', { meals: Infinity, slowness: 1.4 }, 'too-slow'],
    ['a game that took no time', { slowness: 0 }, 'too-fast'],
  ])('refuses %s', async (_, game, reason) => {
    const { entry } = await play(game);
    expect(await post('entries', entry)).toEqual(refusal(422, reason));
    expect(await topTen()).toEqual([]);
  });

  it('refuses a malformed or oversized request, and keeps the ticket', async () => {
    const { entry } = await play();
    const send = (fields) => post('entries', { ...entry, ...fields });
    expect(await send({ replay: 'S'.repeat(10_000) })).toEqual(refusal(413, 'too-large'));
    expect(await send({ replay: 'hello' })).toEqual(refusal(422, 'unreadable'));
    expect(await send({ score: 999 })).toEqual(refusal(400, 'bad-request'));
    expect(await send({ id: '1' })).toEqual(refusal(400, 'bad-request'));
    expect(await post('entries', '{')).toEqual(refusal(400, 'bad-request'));
    expect(await post('tickets', { name: 'Ada', seed: 7 })).toEqual(refusal(400, 'bad-request'));
    expect((await send({})).status).toBe(201);
  });

  it('deletes an unused ticket after an hour, and never an entry', async () => {
    const [unused, entered] = [await play(), await play()];
    await post('entries', entered.entry);
    now += 3_600_001;
    await post('tickets', { name: 'Ada' });
    expect(await post('entries', unused.entry)).toEqual(refusal(404, 'unknown-ticket'));
    expect(await topTen()).toHaveLength(1);
  });

  it('refuses too many requests, with a separate count for entries', async () => {
    const { entry } = await play();
    for (let i = 1; i < 30; i++) await post('tickets', {});
    expect(await post('tickets', { name: 'Ada' })).toEqual(refusal(429, 'too-many-requests'));
    expect((await post('entries', entry)).status).toBe(201);
    for (let i = 1; i < 60; i++) await post('entries', {});
    expect(await post('entries', entry)).toEqual(refusal(429, 'too-many-requests'));
  });

  it('counts each visitor separately behind a proxy', async () => {
    stopServer();
    await startServer({ proxies: 1 });
    const ask = (address) => post('tickets', { name: 'Ada' }, { 'X-Forwarded-For': address });
    for (let i = 0; i < 30; i++) await ask('192.0.2.1');
    expect((await ask('192.0.2.1')).status).toBe(429);
    expect((await ask('192.0.2.2')).status).toBe(201);
  });

  it('stores a name as it was typed', async () => {
    const names = ["'); DROP TABLE games", '<b>&amp;</b>', '김민준 🐍'];
    for (const name of names) await post('entries', (await play({ name })).entry);
    expect((await topTen()).map(({ name }) => name).sort()).toEqual(names);
  });

  it.each(['', '  ', '\u200b', 'a\0b', 'a\ud800', 'x'.repeat(21), 7])(
    'refuses the name %j',
    async (name) => {
      expect(await post('tickets', { name })).toEqual(refusal(400, 'bad-request'));
    },
  );

  it('keeps the ticket when the database fails', async () => {
    const { entry, score } = await play();
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const query = database.query.bind(database);
    const spy = vi
      .spyOn(database, 'query')
      .mockImplementationOnce(query)
      .mockRejectedValueOnce(new Error('down'));
    onTestFinished(() => [log, spy].forEach((mock) => mock.mockRestore()));
    expect(await post('entries', entry)).toEqual(refusal(500, 'server-error'));
    expect(await post('entries', entry)).toEqual({ status: 201, score });
  });

  it('keeps entries and tickets over a restart', async () => {
    await post('entries', (await play({ name: 'Before' })).entry);
    const { entry } = await play({ name: 'During' });
    stopServer();
    await database.close();
    database = await openDatabase(url, folder);
    await startServer();
    await post('entries', entry);
    expect((await topTen()).map(({ name }) => name).sort()).toEqual(['Before', 'During']);
  });

  // The page is the same for both databases.
  if (url) return;

  it('enters a game from the page over a bad connection, then watches and races it', async () => {
    const browser = await chromium.launch(
      CHROMIUM_PATH ? { executablePath: CHROMIUM_PATH } : { channel: 'chrome' },
    );
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));

    // The first request is lost on its way there, and the second on its way back.
    let tries = 0;
    await page.route('**/api/entries', async (route) => {
      if (route.request().method() === 'GET' || ++tries > 2) return route.continue();
      if (tries === 1)
        now += selectTimeMs(playReplay(decodeReplay(route.request().postDataJSON().replay)));
      else await route.fetch();
      await route.abort();
    });

    const name = '<img src=x>';
    await page.goto(origin);
    await page.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');
    await page.waitForSelector('[data-snake-board]:not([data-status=ready])');
    // These would pause an ordinary board, and the game would never end.
    await page.keyboard.press('p');
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await page.getByText(/Your score of \d+ is entered/).waitFor();
    expect(tries).toBe(3);
    expect(await page.locator('li bdi').textContent()).toBe(name);
    expect(await topTen()).toHaveLength(1);

    await page.getByRole('button', { name: `Watch ${name}` }).click();
    await page.waitForSelector('[data-snake-replay]');
    await page.getByRole('button', { name: `Race ${name}` }).click();
    await page.waitForSelector('[data-snake-countdown]');
    expect(await page.locator('img').count()).toBe(0);
    expect(errors).toEqual([]);
  });
});
