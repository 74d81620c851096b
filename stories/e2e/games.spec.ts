import { expect, test } from '@playwright/test';
import { createEngine, twistNames } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { allTwists } from '@snake/core/twists';
import { createSnakeServer } from '@snake/online/server';
import { openPreview, storyIds, visit } from './testing/storybook';

const { decodeReplay, playReplay } = createReplays(createEngine(allTwists));

test("each twist's story plays to its end, and logs a replay", async ({ page }) => {
  const preview = await openPreview(page);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.evaluate(() => {
    window.__STORYBOOK_ADDONS_CHANNEL__.on('storybook/actions/action-event', ({ data }) => {
      if (data.name === 'onGameOver') window.loggedReplay = data.args.replay;
    });
  });
  // Under `peaceful` nothing kills, so that game has no end.
  const names = [
    ...twistNames.filter((name) => name !== 'peaceful'),
    ...allTwists.map(({ name }) => name),
  ];
  for (const name of names) {
    await preview.show(
      storyIds.find((id) => id.startsWith('games-twists') && id.endsWith(`--${name}`))!,
    );
    await page.evaluate(() => delete window.loggedReplay);
    // Nobody steers, so the snake runs into something.
    await preview.set({ autoStart: true, timeScale: 100 });
    const replay = decodeReplay(
      await (await page.waitForFunction(() => window.loggedReplay)).jsonValue(),
    );
    expect(replay.options.twists).toEqual([name]);
    expect(playReplay(replay).status, name).toBe('over');

    const { head } = playReplay(replay, 0).snakes[0];
    const placed = [...(replay.options.pieces ?? []), ...(replay.options.food?.at ?? [])];
    expect(
      placed.filter(({ x, y }) => x <= head.x || y !== head.y),
      `not ahead in ${name}`,
    ).toEqual([]);
  }
  expect(errors).toEqual([]);
});

test("ticking another twist keeps the story's own", async ({ page }) => {
  const story = await visit(page, 'games-twists-on-the-board--mines');
  await page.getByRole('checkbox', { name: 'lantern' }).check();
  await expect(page).toHaveURL(/lantern/);
  await expect(page.getByRole('checkbox', { name: 'mines' })).toBeChecked();
  await expect(story.locator('canvas')).toBeVisible();
});

test('the online story says what it needs, and plays in a real room', async ({ page }) => {
  const server = await createSnakeServer({ port: 0 });
  try {
    const preview = await openPreview(page);
    await preview.show('api-usesnakeroom--room');
    await expect(page.getByText('This page needs a room server')).toBeVisible();
    await page.getByLabel('Server address').fill(server.url);
    await page.getByRole('button', { name: 'Enter the room' }).click();
    await page.getByRole('button', { name: 'Ready' }).click();
    await expect(page.locator('[data-player]')).toHaveCount(2);
  } finally {
    await server.close();
  }
});

test('a worker draws a theme that has pictures', async ({ page }) => {
  const preview = await openPreview(page);
  await preview.show('api-drawing--prepare-theme-for-worker');
  await page.getByRole('button', { name: 'Draw in a worker' }).click();
  await expect(page.getByAltText('A snake on a reef')).toHaveJSProperty('naturalWidth', 18 * 24);
});
