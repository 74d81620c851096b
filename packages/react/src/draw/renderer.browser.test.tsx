import { createGame, parseLevel, reduce } from '@snake/core';
import { createAutopilot } from '@snake/core/bots';
import { render } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { SnakeView, themeNames } from '../index';
import {
  allowStubbingDensity,
  colorAt,
  countDifferences,
  frames,
  isPainted,
  pixelsOf,
} from '../testing/canvas';
import { cells, mount, wait } from '../testing/mount';
import { COLS, FLOOR, mountPlain, PLAIN_THEME as theme, SNAKE } from '../testing/plain-board';

allowStubbingDensity();

describe('motion', () => {
  const snakes = [{ cells: cells([4, 2], [3, 2], [2, 2], [1, 2]) }];

  test('smooth: halfway through a tick, the head and the tail are halfway between cells', async () => {
    const { at } = await mountPlain({ snakes });
    wait(320 + 160);
    expect([at(4.85, 2), at(5.1, 2)]).toEqual([SNAKE, FLOOR]);
    expect([at(1.2, 2), at(1.55, 2)]).toEqual([FLOOR, SNAKE]);
  });

  test('step: the whole move shows at once', async () => {
    const { at } = await mountPlain({ snakes }, { motion: 'step' });
    await vi.advanceTimersByTimeAsync(321);
    expect([at(5.3, 2), at(1.55, 2)]).toEqual([SNAKE, FLOOR]);
  });

  test('a turn shows within one tick of its key', async () => {
    const host = await mountPlain({ snakes });
    wait(160);
    host.press('ArrowUp');
    wait(320);
    expect(host.at(4, 1.2)).toBe(SNAKE);
  });

  test('a head that wraps is half at each edge, and nowhere between', async () => {
    const { at } = await mountPlain({ wrap: true, snakes: [{ cells: cells([8, 2]) }] });
    wait(320 + 160);
    expect([at(8.4, 2), at(4, 2), at(-0.2, 2), at(0.2, 2)]).toEqual([SNAKE, FLOOR, SNAKE, FLOOR]);
  });

  test('a growing tail stays put', async () => {
    const { at } = await mountPlain({ snakes: [{ ...snakes[0], length: 9 }] });
    wait(320 + 240);
    expect(at(1, 2)).toBe(SNAKE);
  });

  test('a snake that waits at a wall stands still', async () => {
    const { canvas } = await mountPlain({ atWall: 'stop', snakes });
    wait(320 * 6);
    const still = pixelsOf(canvas);
    wait(160);
    expect(countDifferences(still, pixelsOf(canvas))).toBe(0);
  });

  test('a death marks what was hit, and then asks for no more frames', async () => {
    const host = await mountPlain({ snakes, walls: cells([6, 2]) });
    wait(320 * 2 + 50);
    expect([host.game.status, vi.getTimerCount()]).toEqual(['over', 1]);
    wait(1000);
    expect([host.at(5.65, 2), vi.getTimerCount()]).toEqual(['#ffffff', 0]);
  });

  test('a translucent floor keeps no trace of the snake', async () => {
    const colors = { ...theme.colors, background: '#00ff0080', checker: '#0000' };
    const { at } = await mountPlain({ snakes }, { theme: { colors } });
    wait(320 * 3 + 160);
    expect([at(1, 2), at(2, 2), at(5, 2)]).toEqual([FLOOR, FLOOR, SNAKE]);
  });

  test('of many steps at once, only the first and the last are painted', async () => {
    const host = await mountPlain({ wrap: true, snakes }, { motion: 'step' });
    // Each step that is painted takes four copies: the head, two cells of neck, and the tail.
    const copies = vi.spyOn(CanvasRenderingContext2D.prototype, 'drawImage');
    host.tick(11);
    wait(20);
    expect([copies.mock.calls.length, host.at(5, 2), host.at(2, 2)]).toEqual([8, SNAKE, FLOOR]);
  });

  test('a ghost is translucent, and goes its own way', async () => {
    const options = { cols: COLS, rows: 5, snakes, food: { count: 0 }, speed: { tickMs: 320 } };
    const ghost = { version: 1, options, turns: [[0, 'up', 0]], ticks: 2 };
    const { at } = await mountPlain({ ghost });
    wait(320 * 2 + 100);
    // 35% of the snake's blue, over the green floor and a faint shadow.
    expect(at(4, 1.5)).toMatch(/^#00(9.|a.)59$/);
  });
});

test('after a long game, the live board has the pixels of a fresh view of its state', async () => {
  const look = { motion: 'step', cellSize: 20 };
  const rules = { seed: 3, twists: ['bonus'], speed: { tickMs: 60_000 }, autoStart: true };
  const host = mount({ ...rules, bots: [createAutopilot()] }, look);
  const live = host.container.querySelector('canvas');
  await expect.poll(() => isPainted(live)).toBe(true);
  for (let frame = 0; frame < 100; frame++) {
    host.tick(10);
    await frames(1);
  }
  const fresh = render(<SnakeView state={host.state} {...look} />).container.querySelector(
    'canvas',
  );
  await expect.poll(() => isPainted(fresh)).toBe(true);
  expect(host.game.length).toBeGreaterThan(30);
  expect(countDifferences(pixelsOf(live), pixelsOf(fresh))).toBe(0);
});

test('a duel that is first shown at its end still has the heads where they fell', async () => {
  const start = reduce(createGame(parseLevel('..>.<....\n........$')), { type: 'start' });
  const state = reduce(start, { type: 'tick' });
  const { container } = render(<SnakeView state={state} theme={theme} cellSize={40} />);
  const canvas = container.querySelector('canvas');
  await expect.poll(() => isPainted(canvas)).toBe(true);
  expect(state.status).toBe('over');
  expect([2, 4].map((x) => colorAt(canvas, COLS, x, 0))).not.toContain(FLOOR);
});

describe('themes', () => {
  const state = createGame(parseLevel('.........\n.oo>.$.#.\n.........'));

  async function paint(props) {
    const view = render(<SnakeView state={state} cellSize={30} {...props} />);
    const canvas = view.container.querySelector('canvas');
    await expect.poll(() => isPainted(canvas)).toBe(true);
    return { ...view, canvas };
  }

  test('a CSS variable is picked up when it changes, even under a reset', async () => {
    render(<style>{'* { transition: none !important }'}</style>);
    const { canvas, container } = await paint({ theme });
    container.style.setProperty('--snake-background', 'rebeccapurple');
    await expect.poll(() => colorAt(canvas, COLS, 0, 0)).toBe('#663399');
  });

  test('a changed theme object applies at once', async () => {
    const { canvas, rerender } = await paint({ theme });
    rerender(
      <SnakeView state={state} cellSize={30} theme={{ colors: { background: '#123456' } }} />,
    );
    await expect.poll(() => colorAt(canvas, COLS, 0, 0)).toBe('#123456');
  });

  test.each([
    ['a number', {}, { food: { ordered: true } }],
    ['a portal', {}, { twists: ['portal'] }],
    ['a numbered portal', { twists: ['portal'] }, { twists: ['portal'], food: { ordered: true } }],
    ['a heading', {}, { twists: ['drift'] }],
    ['a marking', { snakes: [{ length: 5 }] }, { snakes: [{ length: 5 }, {}] }],
  ])('a cell that stays where it is and gains %s is repainted', async (_, before, after) => {
    const view = (rules) => <SnakeView state={createGame(rules)} cellSize={30} motion="step" />;
    const live = await paint({ state: createGame(before), motion: 'step' });
    live.rerender(view(after));
    const fresh = await paint({ state: createGame(after), motion: 'step' });
    await frames(2);
    expect(countDifferences(pixelsOf(live.canvas), pixelsOf(fresh.canvas))).toBe(0);
  });

  test.each(themeNames)(
    'in %s, food, walls and snakes differ without their colours',
    async (base) => {
      const colors = {
        background: '#fff',
        checker: '#fff',
        food: '#000',
        wall: '#000',
        player1: '#000',
      };
      const { canvas } = await paint({ theme: { base, colors } });
      const offset = (canvas.width - COLS * 30) / 2;
      const [snake, food, wall] = [2, 5, 7].map((x) =>
        canvas
          .getContext('2d')
          .getImageData(offset + x * 30, offset + 30, 30, 30)
          .data.map((v) => v > 127),
      );
      for (const pair of [
        [snake, food],
        [food, wall],
        [wall, snake],
      ]) {
        expect(countDifferences(...pair) / 3).toBeGreaterThan(60);
      }
    },
  );

  test("a preset's glyphs are drawn as text, and any can be changed", async () => {
    const fillText = vi.spyOn(CanvasRenderingContext2D.prototype, 'fillText');
    await paint({
      state: createGame({ preset: 'feast' }),
      cellSize: 10,
      theme: { glyphs: { food: '🍎' } },
    });
    expect(new Set(fillText.mock.calls.map(([text]) => text))).toEqual(new Set(['/', '*', '🍎']));
  });

  test('the canvas has a pixel for each device pixel, and follows the density', async () => {
    const density = new EventTarget();
    vi.stubGlobal('matchMedia', () => density);
    const { canvas } = await paint();
    expect(canvas.width).toBe(300);
    vi.stubGlobal('devicePixelRatio', 2.5);
    density.dispatchEvent(new Event('change'));
    await expect.poll(() => [canvas.width, canvas.height]).toEqual([750, 300]);
    expect(isPainted(canvas)).toBe(true);
  });
});
