import { describe, expect, test, vi } from 'vitest';
import { cellPixels, countDifferences, pixelsOf } from '../testing/canvas';
import { cells, wait } from '../testing/mount';
import { COLS, FLOOR, mountPlain, PLAIN_THEME, SNAKE } from '../testing/plain-board';

const snakes = [{ cells: cells([2, 2], [1, 2], [0, 2]) }];

function countPixels(pixels, [red, green, blue]) {
  let count = 0;
  for (let i = 0; i < pixels.length; i += 4) {
    if (pixels[i] === red && pixels[i + 1] === green && pixels[i + 2] === blue) count++;
  }
  return count;
}

test.each([
  ['garden', 'smooth'],
  ['garden', 'step'],
  ['lcd', 'step'],
  ['ascii', 'step'],
])('in %s and %s motion, a key shows in the next frame', async (theme, motion) => {
  const host = await mountPlain({ snakes }, { theme, motion });
  wait(48);
  const before = pixelsOf(host.canvas);
  host.press('ArrowUp');
  wait(16);
  expect(host.state.tick).toBe(0);
  expect(countDifferences(before, pixelsOf(host.canvas))).toBeGreaterThan(300);
});

test('a corner is a wide curve', async () => {
  const { at } = await mountPlain({
    snakes: [{ cells: cells([3, 0], [3, 1], [3, 2], [2, 2], [1, 2], [0, 2]) }],
  });
  expect([at(3.2, 2.2), at(2.85, 1.85)]).toEqual([FLOOR, SNAKE]);
});

test('a near miss widens the eyes', async () => {
  async function countWhiteAfterTurn(walls) {
    const host = await mountPlain({ snakes, walls });
    host.press('ArrowUp');
    wait(320 + 300);
    const white = countPixels(pixelsOf(host.canvas), [255, 255, 255]);
    host.unmount();
    vi.useRealTimers();
    return white;
  }
  expect(await countWhiteAfterTurn(cells([3, 2]))).toBeGreaterThan(
    1.5 * (await countWhiteAfterTurn([])),
  );
});

describe('a meal', () => {
  const food = { at: cells([3, 2], [8, 4]), points: 5 };

  test('shows rising points, which end soon after a pause', async () => {
    const texts = vi.spyOn(CanvasRenderingContext2D.prototype, 'fillText');
    const host = await mountPlain({ snakes, food });
    const above = () =>
      countDifferences(cellPixels(host.canvas, COLS, 3, 1), cellPixels(host.canvas, COLS, 7, 1));
    wait(320 + 300);
    host.send({ type: 'pause' });
    wait(150);
    expect(texts.mock.lastCall[0]).toBe('+5');
    expect(above()).toBeGreaterThan(300);
    wait(500);
    expect([above(), vi.getTimerCount()]).toEqual([0, 0]);
  });

  test('that wins brings confetti, and leaves a crown', async () => {
    const host = await mountPlain({ snakes, food, goal: 1 }, { theme: PLAIN_THEME });
    const countConfetti = () => countPixels(pixelsOf(host.canvas), [0xee, 0x66, 0]);
    wait(320 + 600);
    expect(countConfetti()).toBeGreaterThan(50);
    wait(1300);
    expect([countConfetti(), host.at(3, 1.4), vi.getTimerCount()]).toEqual([0, '#ffcc22', 0]);
  });
});

test('the frame of a board that wraps is open all along', async () => {
  const { at } = await mountPlain({ snakes, wrap: true });
  const colors = new Set(Array.from({ length: COLS }, (_, x) => at(x, -0.75)));
  expect([...colors]).toEqual([expect.stringMatching(/^#00b.00$/)]);
});

test('with many snakes, the local player’s moves in every frame', async () => {
  const crowd = [0, 1, 2, 3, 4].map((y) => ({ cells: cells([1, y], [0, y]) }));
  const straightOn = () => 'right';
  const host = await mountPlain({
    snakes: crowd,
    bots: [straightOn, straightOn, null, straightOn, straightOn],
  });
  wait(320 + 48);
  const moves = { 0: 0, 2: 0 };
  for (let frame = 0; frame < 12; frame++) {
    const before = [0, 1, 2].map((y) => cellPixels(host.canvas, COLS, 2, y));
    wait(16);
    for (const y of [0, 2])
      moves[y] += countDifferences(before[y], cellPixels(host.canvas, COLS, 2, y)) > 0;
  }
  expect(moves).toEqual({ 0: 6, 2: 12 });
});
