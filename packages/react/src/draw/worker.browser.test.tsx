import { createGame, parseLevel } from '@snake/core';
import { expect, onTestFinished, test } from 'vitest';
import { colorAt } from '../testing/canvas';
import { COLS, PLAIN_THEME, SNAKE } from '../testing/plain-board';
import { prepareThemeForWorker, reefTheme } from './index';

const state = createGame(parseLevel('.........\nooo>..$.#\n.........'));

async function drawInWorker(theme) {
  const worker = new Worker(new URL('../testing/draw-worker.ts', import.meta.url), {
    type: 'module',
  });
  onTestFinished(() => worker.terminate());
  worker.postMessage({ state, theme });
  const { data } = await new Promise((onmessage, onerror) =>
    Object.assign(worker, { onmessage, onerror }),
  );
  const canvas = new OffscreenCanvas(data.bitmap.width, data.bitmap.height);
  canvas.getContext('2d').drawImage(data.bitmap, 0, 0);
  return { errors: data.errors, at: (x, y) => colorAt(canvas, COLS, x, y) };
}

test('a worker draws a game, and loads a PNG by its URL', async () => {
  const red = document.createElement('canvas');
  Object.assign(red.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 300, 150);
  const { at, errors } = await drawInWorker({ ...PLAIN_THEME, images: { food: red.toDataURL() } });
  expect([at(2, 1), at(6, 1), errors]).toEqual([SNAKE, '#ff0000', []]);
});

test('SVG images reach a worker through prepareThemeForWorker, which the error names', async () => {
  const unprepared = await drawInWorker(reefTheme);
  expect(unprepared.errors[0]).toMatch(/theme.images.\w+: can't load .*prepareThemeForWorker/);
  const { at, errors } = await drawInWorker(await prepareThemeForWorker(reefTheme));
  expect([at(6, 1), errors]).toEqual(['#ff8324', []]);
});
