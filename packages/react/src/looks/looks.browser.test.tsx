import { createEngine, defineTwist } from '@snake/core';
import { render } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { defineLook, drawGame, SnakeView, themeNames } from '../index';
import { cellPixels, colorAt, countDifferences, startFakeClock } from '../testing/canvas';
import { cells, wait } from '../testing/mount';
import { COLS, FLOOR, PLAIN_THEME, SNAKE } from '../testing/plain-board';

const RED = '#ff0000';
const paintRed = (pen) => pen.dot(RED, 0, 0, 30);
const RULES = {
  cols: COLS,
  rows: 5,
  seed: 1,
  speed: { tickMs: 320 },
  snakes: [{ cells: cells([3, 2], [2, 2], [1, 2], [0, 2]) }],
  food: { at: cells([8, 0]) },
  twists: ['test'],
};
const KINDS = {
  plain: { glyph: 'x', label: 'Plain' },
  solid: { glyph: 'x', label: 'Solid', solid: true },
  harmful: { glyph: 'x', label: 'Harmful', harmful: true },
  wanted: { glyph: 'x', label: 'Wanted', wanted: true },
};
const twistWith = (hooks) => defineTwist({ name: 'test', version: 1, pieces: KINDS, ...hooks });
const pieces = [{ x: 6, y: 4, kind: 'plain' }];

function play(twist, rules, ticks = 0) {
  const engine = createEngine([twist]);
  const actions = [{ type: 'start' }, ...Array(ticks).fill({ type: 'tick' })];
  return {
    engine,
    state: actions.reduce(engine.reduce, engine.createGame({ ...RULES, ...rules })),
  };
}

async function draw({ engine, state }, theme = PLAIN_THEME) {
  const canvas = document.createElement('canvas');
  await drawGame(canvas, state, { engine, theme, cellSize: 40 });
  return { canvas, at: (x, y) => colorAt(canvas, COLS, x, y) };
}

describe('with no look', () => {
  test("a piece's own traits give its glyph, shape and colour", async () => {
    const pixelsOf = async (kind, traits) => {
      const onSetUp = (game) => void game.addPiece({ x: 6, y: 4, kind, traits });
      return cellPixels((await draw(play(twistWith({ onSetUp })))).canvas, COLS, 6, 4);
    };
    const harmful = await pixelsOf('harmful');
    expect(countDifferences(await pixelsOf('plain', { harmful: true }), harmful)).toBe(0);
    expect(countDifferences(await pixelsOf('harmful', { glyph: 'O' }), harmful)).toBeGreaterThan(0);
  });

  test.each(themeNames)(
    'in %s, kinds differ by shape from each other and the floor',
    async (base) => {
      const ink = '#000';
      const colors = {
        background: '#fff',
        checker: '#fff',
        food: ink,
        wall: ink,
        poison: ink,
        portal: ink,
      };
      const row = Object.keys(KINDS).map((kind, x) => ({ x, y: 4, kind }));
      const { canvas } = await draw(play(twistWith(), { pieces: row }), {
        base,
        colors,
        frame: false,
      });
      const shapes = [0, 1, 2, 3, 4].map((x) =>
        canvas
          .getContext('2d')
          .getImageData(40 * x, 160, 40, 40)
          .data.map((value) => value > 127),
      );
      shapes.forEach((shape, i) => {
        for (const other of shapes.slice(i + 1))
          expect(countDifferences(shape, other) / 3).toBeGreaterThan(60);
      });
    },
  );

  test('the dark hides all that is in it', async () => {
    const dark = twistWith({ onSetUp: (game) => game.setLights([{ x: 3, y: 2, radius: 2.5 }]) });
    const { canvas, at } = await draw(play(dark, { pieces }));
    const hidden = [
      [8, 0],
      [6, 4],
      [0, 2],
    ].map(([x, y]) => cellPixels(canvas, COLS, x, y));
    for (const pixels of hidden)
      expect(countDifferences(pixels, cellPixels(canvas, COLS, 8, 4))).toBe(0);
    expect([at(3, 2), at(8.3, 4)]).toEqual([SNAKE, '#090b16']);
  });

  test('a body in another layer is faint, and the head never is', async () => {
    const layered = twistWith({
      onTick(game) {
        for (const cell of game.cells(0)) game.setLayer(0, 0, cell);
        game.setLayer(0, 1);
      },
    });
    const { at } = await draw(play(layered, {}, 1));
    expect(at(4, 2)).toBe(SNAKE);
    expect(at(2.5, 2)).toMatch(/^#00a.5.$/);
  });

  test('a snake is faint over a cell that it leaps', async () => {
    const leaping = twistWith({ onMove: (game) => game.redirect(0, { x: 5, y: 2 }) });
    const { at } = await draw(play(leaping, {}, 1));
    expect([at(3, 2), at(5, 2)]).toEqual([SNAKE, SNAKE]);
    expect(at(4, 2)).toMatch(/^#00a.5.$/);
  });
});

describe('a look', () => {
  const withLook = (look, rules) => draw(play(defineLook(twistWith(), look), { pieces, ...rules }));

  test('paints its pieces, or hides them', async () => {
    expect((await withLook({ pieces: { plain: paintRed } })).at(6, 4)).toBe(RED);
    expect((await withLook({ pieces: { plain: null } })).at(6, 4)).toBe(FLOOR);
  });

  test('paints over food, but only while its twist is on', async () => {
    const look = { overFood: (pen) => pen.dot('#123456', 0, 0, 10) };
    expect((await withLook(look)).at(8, 0)).toBe('#123456');
    expect((await withLook(look, { twists: [], pieces: undefined })).at(8, 0)).toBe('#dc2f2f');
  });

  test('marks the ground under a body, a body, and a head', async () => {
    const marks = () => [
      { on: 'ground', x: 5, y: 0, paint: paintRed },
      { on: 'ground', x: 2, y: 2, paint: paintRed },
      { on: 'body', x: 1, y: 2, paint: paintRed },
      { on: 'head', player: 0, paint: (pen) => pen.dot(RED, 60, 0, 10) },
    ];
    const { at } = await withLook({ marks });
    expect([at(5, 0), at(2, 2), at(1, 2), at(3.6, 2)]).toEqual([RED, SNAKE, RED, RED]);
  });

  test('adds a striped snake', async () => {
    const snake = { player: 0, cells: cells([3, 0], [2, 0], [1, 0], [0, 0]), direction: 'right' };
    const { at } = await withLook({ snakes: () => [snake] });
    expect([at(3.3, 0), at(2, 0), at(2, 0.12)]).toEqual([SNAKE, FLOOR, SNAKE]);
  });

  test('that throws is reported once, and the rest is drawn', async () => {
    vi.stubGlobal('reportError', vi.fn());
    const fail = () => {
      throw new Error('A broken look');
    };
    const { at } = await withLook({
      pieces: { plain: (pen) => pen.at({ x: 9 }, fail) },
      marks: fail,
    });
    expect([at(3, 2), at(8, 4), reportError.mock.calls.length]).toEqual([SNAKE, FLOOR, 1]);
  });

  test('has a piece glide, also from an engine that is written inline', async () => {
    const rules = twistWith({ onTick: (game) => game.movePiece(pieces[0], { x: 7, y: 4 }) });
    const view = (ticks) => {
      const twist = defineLook(rules, {
        pieces: { plain: (pen) => paintRed(pen) },
        glides: ['plain'],
      });
      return <SnakeView {...play(twist, { pieces }, ticks)} theme={PLAIN_THEME} cellSize={40} />;
    };
    const { container, rerender } = render(view(0));
    await startFakeClock(container);
    rerender(view(1));
    wait(80);
    rerender(view(1));
    wait(80);
    const at = (x) => colorAt(container.querySelector('canvas'), COLS, x, 4);
    expect([at(6), at(6.5), at(7)]).toEqual([FLOOR, RED, FLOOR]);
  });

  test.each([
    [{ pieces: { plane: paintRed } }, /one of "plain", "solid", "harmful", "wanted", got "plane"/],
    [{ pieces: { plain: 'red' } }, /pieces.plain must be of type function/],
    [{ glides: 'plain' }, /glides must be a list/],
    [{ mark: () => [] }, /got "mark"/],
    [undefined, /test's look must be an object/],
  ])('such as %o is refused', (look, message) => {
    expect(() => defineLook(twistWith(), look)).toThrow(message);
  });
});
