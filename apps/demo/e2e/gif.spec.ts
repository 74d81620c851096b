import { readFileSync } from 'node:fs';
import { createAutopilot, playGame } from '@snake/core/bots';
import { encodeReplay } from '@snake/core/replay';
import { button, die, expect, FULL_BOARD, open, result, test } from './helpers';

const SAVE = 'Save the last ten seconds as a GIF';

/** Decodes a GIF with the browser's own decoder. Runs in the page. */
async function readGif(base64) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: 'image/gif' });
  await decoder.tracks.ready;
  const { frameCount } = decoder.tracks.selectedTrack;
  let seconds = 0;
  let snakePixels = 0;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    seconds += image.duration / 1e6;
    if (frameIndex === frameCount - 1) {
      const context = new OffscreenCanvas(image.codedWidth, image.codedHeight).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, image.codedWidth, image.codedHeight).data;
      snakePixels = pixels.filter((blue, i) => i % 4 === 2 && blue > pixels[i - 1] + 50).length;
    }
    image.close();
  }
  return { frameCount, seconds, snakePixels };
}

test("a replay's last ten seconds are saved as a GIF", async ({ page }) => {
  const { replay } = playGame({ options: { seed: 1 }, bots: [createAutopilot()], maxTicks: 300 });
  await page.goto(`./#/mode=classic&replay=${encodeReplay(replay)}`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, SAVE).click()]);
  const gif = readFileSync(await download.path());
  expect(gif.length).toBeLessThan(1_000_000);

  const { frameCount, seconds, snakePixels } = await page.evaluate(readGif, gif.toString('base64'));
  expect(frameCount).toBeGreaterThan(240);
  expect(seconds).toBeCloseTo(12, 0);
  // The blue snake is there, and the earlier frames have left no trail.
  expect(snakePixels).toBeGreaterThan(1000);
  expect(snakePixels).toBeLessThan(10_000);
});

test("a result's GIF shows its progress, and cancelling stops the worker", async ({ page }) => {
  // This worker reports some progress and never finishes.
  const body = 'onmessage = () => postMessage({ progress: 0.4 })';
  await page.route('**/gif-worker-*', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  await open(page, FULL_BOARD);
  await die(page);
  const [worker] = await Promise.all([page.waitForEvent('worker'), button(page, SAVE).click()]);
  await Promise.all([
    worker.waitForEvent('close'),
    button(page, 'Cancel the GIF, 40% done').click(),
  ]);
  await expect(button(page, SAVE)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a GIF is still saved if the player starts another game meanwhile', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/gif-worker-*', (route) => held.then(() => route.continue()));
  await open(page, FULL_BOARD);
  await die(page);
  await button(page, SAVE).click();
  await button(page, 'Play again').click();
  await expect(result(page)).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), release()]);
  expect(download.suggestedFilename()).toBe('snake.gif');
});
