import { join } from 'node:path';
import { preview } from 'vite';
import { expect, inject, onTestFinished, test } from 'vitest';
import { root } from '../set-up.mjs';
import { launch } from './launch.ts';

/** Food on every free cell, so that the score doesn't depend on the seed. */
const FULL_BOARD = '#/mode=classic&size=10x5&foods=100';

/** Serves the build as a static host would, under a path that the build wasn't told about. */
async function serveDemo() {
  const server = await preview({
    configFile: false,
    root: join(root, 'apps/demo'),
    base: '/games/snake/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 47465 },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

function readPage() {
  const textOf = (selector) => document.querySelector(selector)?.textContent;
  const canvas = document.querySelector('[data-snake-board] canvas');
  const picture = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return {
    status: document.querySelector('[data-snake-board]')?.dataset.status,
    hasPicture: new Set(new Uint32Array(picture?.data.buffer)).size > 3,
    score: textOf('[data-stat=score]'),
    best: textOf('[data-stat=best]'),
    card: textOf('[data-snake-screen]'),
  };
}

function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

test('the built demo plays a whole game by the keys, and keeps the score', async () => {
  const address = (await serveDemo()) + FULL_BOARD;
  const browser = await launch(inject('browser'));
  onTestFinished(() => browser.close());
  const expectPage = (expected) =>
    expect.poll(() => browser.evaluate(readPage), { timeout: 60_000 }).toMatchObject(expected);

  await browser.open(address);
  await browser.evaluate(collectErrors);
  await expectPage({ status: 'ready', hasPicture: true, score: 'Score 0' });

  await browser.press('ArrowUp');
  await expectPage({
    status: 'over',
    hasPicture: true,
    score: 'Score 2',
    card: expect.stringContaining('Hit a wall'),
  });
  expect(await browser.evaluate(() => window.errors)).toEqual([]);

  await browser.open('about:blank');
  await browser.open(address);
  await expectPage({ status: 'ready', best: 'Best 2' });
});
