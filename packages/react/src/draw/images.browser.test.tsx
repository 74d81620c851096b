import { createGame, parseLevel, reduce, selectFood } from '@snake/core';
import { render } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { candyTheme, cosmosTheme, drawGame, mixedFruit, reefTheme, SnakeView } from '..';
import {
  cellPixels,
  colorAt,
  countDifferences,
  waitForPaintedCanvas,
  pixelsOf,
  startFakeClock,
} from '../testing/canvas';
import { cells, wait } from '../testing/mount';
import { COLS, FLOOR, PLAIN_THEME, SNAKE } from '../testing/plain-board';
import { svgDataUrl } from '../themes/svg-data-url';

const [RED, WHITE, GREY] = ['#ff0000', '#ffffff', '#808080'];
const block = (color) => svgDataUrl(`<path d="M-50-50H50V50H-50" fill="${color}"/>`);
const speck = svgDataUrl(`<path d="M-10-10H10V10H-10" fill="${RED}"/>`);
/** Red in front, and white behind. */
const halves = svgDataUrl(
  `<path d="M-50-50H50V50H-50" fill="${WHITE}"/><path d="M0-50H50V50H0" fill="${RED}"/>`,
);

const level = {
  ...parseLevel('.........\n.........\nooo>..$.#\n.........'),
  speed: { tickMs: 320 },
};
const state = createGame(level);

async function draw(theme, game = state, cellSize = 40) {
  const canvas = document.createElement('canvas');
  await drawGame(canvas, game, { theme: { ...PLAIN_THEME, ...theme }, cellSize });
  return {
    canvas,
    at: (x, y) => colorAt(canvas, COLS, x, y),
    cell: (x, y) => cellPixels(canvas, COLS, x, y),
  };
}

/** The floor and the pictures have no blue in them, and all of the artwork has. */
function hasArtwork(pixels) {
  return pixels.some((value, i) => i % 4 === 2 && value > 0);
}

describe('an image', () => {
  test('replaces all of the artwork', async () => {
    const images = { head: speck, body: speck, tail: speck, food: speck, wall: speck };
    const { at, cell } = await draw({ images });
    for (const x of [0, 1, 2, 3, 6, 8])
      expect([at(x, 2), hasArtwork(cell(x, 2))]).toEqual([RED, false]);
  });

  test('for the tail alone leaves the rest of the body', async () => {
    const { at } = await draw({ images: { tail: speck } });
    expect([at(0, 2), at(0.25, 2), at(1, 2), at(-0.2, 2)]).toEqual([RED, FLOOR, SNAKE, FLOOR]);
  });

  test('covers the floor, and not the frame', async () => {
    const { at } = await draw({ colors: { frame: '#000' }, images: { background: block(GREY) } });
    expect([at(0, 0), at(1, 0), at(-0.8, 0)]).toEqual([GREY, GREY, '#000000']);
  });

  test('that is an SVG is sharp at any size', async () => {
    const { at } = await draw({ images: { food: halves } }, state, 400);
    expect([at(5.997, 2), at(6.001, 2)]).toEqual([WHITE, RED]);
  });

  test('may be an image, a canvas or a bitmap', async () => {
    const image = Object.assign(new Image(), { src: block(RED) });
    const canvas = document.createElement('canvas');
    Object.assign(canvas.getContext('2d'), { fillStyle: GREY }).fillRect(0, 0, 300, 150);
    const bitmap = await createImageBitmap(canvas);
    const { at } = await draw({ images: { head: image, food: bitmap, wall: canvas } });
    expect([at(3, 2), at(6, 2), at(8, 2)]).toEqual([RED, GREY, GREY]);
  });

  test('turns and glides with the snake', async () => {
    const theme = { ...PLAIN_THEME, images: { head: halves, body: speck } };
    const view = (game) => <SnakeView state={game} theme={theme} cellSize={40} />;
    const { container, rerender } = render(view(state));
    const at = (x, y) => colorAt(container.querySelector('canvas'), COLS, x, y);
    await expect.poll(() => [at(3.3, 2), at(1, 2)]).toEqual([RED, RED]);
    await startFakeClock(container);
    rerender(view([{ type: 'turn', direction: 'up' }, { type: 'tick' }].reduce(reduce, state)));
    wait(160);
    expect([at(3, 1.2), at(3, 1.8), at(1.5, 2), at(1, 2)]).toEqual([RED, WHITE, RED, FLOOR]);
  });

  test('in a list gives a mix, and a variety has its own', async () => {
    const food = { count: 30, varieties: [{ name: 'gold', chance: 0.3 }] };
    const game = createGame({ cols: COLS, rows: 9, seed: 1, food });
    const { at } = await draw(
      { images: { food: [block(RED), block(WHITE)], gold: block(GREY) } },
      game,
    );
    const colorsOf = (variety) =>
      new Set(
        selectFood(game)
          .filter((it) => it.variety === variety)
          .map(({ x, y }) => at(x, y)),
      );
    expect([colorsOf(undefined), colorsOf('gold')]).toEqual([
      new Set([RED, WHITE]),
      new Set([GREY]),
    ]);
  });

  test.each([true, false])(
    'is enlarged without smoothing only if pixelated (%s)',
    async (pixelated) => {
      const sprite = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
      const context = sprite.getContext('2d');
      Object.assign(context, { fillStyle: RED }).fillRect(0, 0, 8, 8);
      Object.assign(context, { fillStyle: GREY }).fillRect(3, 2, 2, 3);
      const images = { food: sprite, head: sprite, background: sprite };
      // The cells are a fractional size, so they aren't all as large as the cached image.
      const { canvas } = await draw({ pixelated, images, frame: false }, state, 40.4);
      for (const x of [3, 6]) {
        const { data } = canvas.getContext('2d').getImageData(40.4 * x + 2, 83, 36, 36);
        const { size } = new Set(new Uint32Array(data.buffer));
        // Firefox blends the one row and the one column in which an enlarged pixel ends.
        if (pixelated) expect(size).toBeLessThanOrEqual(4);
        else expect(size).toBeGreaterThan(10);
      }
    },
  );

  test('that fails is reported once, and the usual artwork is drawn', async () => {
    vi.stubGlobal('reportError', vi.fn());
    const images = { food: 'data:image/png,broken', head: speck };
    const [, { at }] = [await draw({ images }), await draw({ images })];
    expect([at(6, 2), at(3, 2)]).toEqual(['#dc2f2f', RED]);
    expect(reportError.mock.calls.map(([error]) => error.message)).toEqual([
      expect.stringMatching(/^theme.images.food: can't load data:image\/png,broken/),
    ]);
  });

  test('that is slow replaces the usual artwork when it loads', async () => {
    const food = Object.assign(new Image(), { src: block('#123456') });
    let arrive;
    Object.defineProperty(food, 'complete', { value: false });
    const decoded = food.decode();
    food.decode = () => new Promise((done) => (arrive = () => done(decoded)));
    const canvas = await waitForPaintedCanvas(
      render(<SnakeView state={state} theme={{ images: { food } }} />).container,
    );
    expect(colorAt(canvas, COLS, 6, 2)).toBe('#dc2f2f');
    arrive();
    await expect.poll(() => colorAt(canvas, COLS, 6, 2)).toBe('#123456');
  });

  test.each([reefTheme, candyTheme, cosmosTheme, { images: { food: mixedFruit } }])(
    'of a built-in theme loads: %#',
    async ({ images }) => {
      for (const src of Object.values(images).flat()) {
        await expect(Object.assign(new Image(), { src }).decode()).resolves.toBeUndefined();
      }
    },
  );
});

test('a transparent colour leaves nothing of the artwork', async () => {
  const colors = {
    ...PLAIN_THEME.colors,
    food: 'transparent',
    wall: '#f000',
    player1: 'oklch(0.5 0 0 / 0)',
  };
  const { cell } = await draw({ colors });
  for (const x of [0, 1, 3, 6, 8]) expect(countDifferences(cell(x, 2), cell(0, 0))).toBe(0);
});

test('varieties without pictures differ by shape', async () => {
  const colors = { ...PLAIN_THEME.colors, food: '#000', bonus: '#000' };
  const names = ['a', 'b', 'c', 'd', 'e'];
  const shapes = [];
  for (const chosen of [undefined, ...names]) {
    const varieties = names.map((name) => ({ name, chance: name === chosen ? 0.99 : 0.001 }));
    const game = createGame({ ...level, seed: 1, food: { at: cells([6, 2]), varieties } });
    shapes.push((await draw({ colors }, game)).cell(6, 2).map((value) => value > 127));
  }
  shapes.forEach((shape, i) => {
    for (const other of shapes.slice(i + 1))
      expect(countDifferences(shape, other)).toBeGreaterThan(40);
  });
});

test('with no frame, the cells fill the canvas, and a transparent floor stays so', async () => {
  const theme = { frame: false, colors: { background: 'transparent', checker: 'transparent' } };
  const { container } = render(<SnakeView state={state} theme={theme} cellSize={40} />);
  const canvas = container.querySelector('canvas');
  await expect.poll(() => [canvas.width, canvas.height]).toEqual([360, 160]);
  const alphaAt = (x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[3];
  expect([alphaAt(0, 0), alphaAt(359, 100)]).toEqual([0, 255]);
});

test('a board is drawn without OffscreenCanvas, as in Safari before 16.4', async () => {
  const original = OffscreenCanvas;
  delete window.OffscreenCanvas;
  onTestFinished(() => void (window.OffscreenCanvas = original));
  const theme = { ...PLAIN_THEME, images: { food: block(RED) } };
  const canvas = await waitForPaintedCanvas(
    render(<SnakeView state={state} theme={theme} />).container,
  );
  await expect.poll(() => [1, 6].map((x) => colorAt(canvas, COLS, x, 2))).toEqual([SNAKE, RED]);
});

describe('drawGame', () => {
  test('paints what a view shows', async () => {
    const shown = await waitForPaintedCanvas(
      render(<SnakeView state={state} theme={PLAIN_THEME} cellSize={40} />).container,
    );
    expect(countDifferences(pixelsOf((await draw()).canvas), pixelsOf(shown))).toBe(0);
  });

  test('centres the board in a canvas that keeps its size, and paints before it resolves', () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
    drawGame(canvas, state);
    const alphaAt = (y) => canvas.getContext('2d').getImageData(200, y, 1, 1).data[3];
    expect([canvas.height, ...[99, 100, 299, 300].map(alphaAt)]).toEqual([400, 0, 255, 255, 0]);
  });

  test("isn't painted over by an earlier call's slow picture", async () => {
    const canvas = document.createElement('canvas');
    const first = drawGame(canvas, state, {
      theme: { images: { food: block('#abcdef') } },
      cellSize: 40,
    });
    await Promise.all([first, drawGame(canvas, state, { cellSize: 40 })]);
    expect(colorAt(canvas, COLS, 6, 2)).toBe('#dc2f2f');
  });

  test.each([
    [{ theme: { glyphs: { food: 'https://example.com/bean' } } }, /to theme.images.food/],
    [{ theme: { glyphs: { head: '/img/cup.svg' } } }, /to theme.images.head/],
    [{ theme: { glyphs: { wall: 'brick.PNG' } } }, /to theme.images.wall/],
    [{ theme: { images: { food: { src: 'bean.png' } } } }, /theme.images.food must be a URL/],
    [{ theme: { images: { food: [] } } }, /theme.images.food must be a URL/],
    [{ theme: { frame: 'none' } }, /theme.frame must be of type boolean/],
    [{ cellsize: 4 }, /got "cellsize"/],
  ])('refuses %j', async (options, message) => {
    await expect(drawGame(document.createElement('canvas'), state, options)).rejects.toThrow(
      message,
    );
  });
});
