import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as canvasLibrary from '@napi-rs/canvas';
import { createGame, parseLevel, reduce, selectFood } from '@snake/core';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { colorAt, countDifferences, pixelsOf } from '../testing/canvas';
import { svgDataUrl } from '../themes/svg-data-url';
import { createFrameDrawer, drawGame, reefTheme } from './index';

const COLS = 9;
const [FLOOR, SNAKE, RED] = ['#ffffff', '#0000ff', '#ff0000'];
const colors = { background: 'white', checker: 'transparent', player1: 'hsl(240, 100%, 50%)' };
const level = { ...parseLevel('.........\nooo>..$.#\n.........'), speed: { tickMs: 200 } };
const state = reduce(createGame(level), { type: 'start' });
const options = { theme: { colors }, cellSize: 40, canvasLibrary };

async function draw(theme, game = state) {
  const canvas = canvasLibrary.createCanvas(1, 1);
  await drawGame(canvas, game, { ...options, theme: { colors, ...theme } });
  return { canvas, at: (x, y) => colorAt(canvas, COLS, x, y) };
}

test('the entry and the twists import no React', async () => {
  const { metafile } = await build({
    entryPoints: ['packages/react/src/draw/index.ts', 'packages/react/src/twists/index.ts'],
    bundle: true,
    metafile: true,
    write: false,
    outdir: 'unused',
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('node_modules'))).toEqual([]);
});

test('it draws with no document, in any colour notation', async () => {
  expect(globalThis.document).toBeUndefined();
  const { canvas, at } = await draw();
  expect([canvas.width, canvas.height]).toEqual([400, 160]);
  expect([at(2, 1), at(2, 0), at(3, 0), at(6, 1)]).toEqual([SNAKE, FLOOR, FLOOR, '#dc2f2f']);
  // The outline is a darker shade of the snake.
  expect(at(2, 1.26)).toBe('#0000c1');
});

test('it draws images from a file, from a data URL and from a canvas', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'snake-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const red = canvasLibrary.createCanvas(8, 8);
  Object.assign(red.getContext('2d'), { fillStyle: RED }).fillRect(0, 0, 8, 8);
  writeFileSync(join(folder, 'red 1.png'), red.toBuffer('image/png'));
  const svg = svgDataUrl(`<path d="M0-50H50V50H0" fill="${RED}"/>`);

  const images = { head: join(folder, 'red 1.png'), body: red.toDataURL(), wall: red, food: svg };
  const { at } = await draw({ images });
  expect([at(3, 1), at(1, 1), at(8, 1), at(6.05, 1)]).toEqual([RED, RED, RED, RED]);
  expect(at(5.93, 1)).toBe(FLOOR);
  const url = pathToFileURL(images.head).href;
  expect((await draw({ images: { food: url } })).at(6, 1)).toBe(RED);
  expect((await draw(reefTheme)).at(6, 1)).toBe('#ff8324');
});

test('a missing image is reported, and the usual artwork is drawn', async () => {
  vi.stubGlobal('reportError', vi.fn());
  const { at } = await draw({ images: { food: join(tmpdir(), 'no-such-folder', 'food.png') } });
  expect(at(6, 1)).toBe('#dc2f2f');
  expect(reportError.mock.calls[0][0].message).toMatch(/theme.images.food: can't load .*food.png/);
  vi.unstubAllGlobals();
});

test.each([
  [undefined, /needs the option canvasLibrary/],
  [{}, /canvasLibrary must be a module with createCanvas/],
])('a canvasLibrary of %o is refused', async (library, message) => {
  const canvas = canvasLibrary.createCanvas(100, 100);
  await expect(drawGame(canvas, state, { canvasLibrary: library })).rejects.toThrow(message);
});

test('the frames between two ticks move the snake, and end on the new state', async () => {
  const canvas = canvasLibrary.createCanvas(1, 1);
  const drawFrame = await createFrameDrawer(canvas, state, options);
  const next = reduce(state, { type: 'tick' });
  const noseAt = (elapsedMs) => {
    const isMoving = drawFrame(next, elapsedMs);
    const nose = [4.4, 3.9, 3.4].find((x) => colorAt(canvas, COLS, x, 1) !== FLOOR);
    return [nose, isMoving];
  };
  expect([0, 100, 200].map(noseAt)).toEqual([
    [3.4, true],
    [3.9, true],
    [4.4, false],
  ]);
  expect(countDifferences(pixelsOf(canvas), pixelsOf((await draw({}, next)).canvas))).toBe(0);
  expect(() => drawFrame(createGame({ cols: 5, rows: 5 }))).toThrow(/a board of 9×3, got "5×5"/);
  expect(() => drawFrame(next, NaN)).toThrow(/elapsedMs must be a number from 0/);
});

test('no food is drawn once the goal is reached', async () => {
  let won = reduce(createGame({ ...level, seed: 1, goal: 1 }), { type: 'start' });
  while (won.status === 'playing') won = reduce(won, { type: 'tick' });
  const foods = selectFood(won);
  expect([won.status, foods.length]).toEqual(['won', 1]);
  expect((await draw({}, won)).at(foods[0].x, foods[0].y)).toBe(FLOOR);
});
