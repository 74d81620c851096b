import { createReplay } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { formatGap, formatTime } from './format-time';
import { computeSplitsByTick } from './splits';

/** A corridor with a food on every other cell, at 100 ms a tick. */
function splitsAfter(ticks: number) {
  const at = Array.from({ length: 110 }, (_, index) => ({ x: 2 * index + 2, y: 0 }));
  const replay = createReplay(
    {
      cols: 230,
      rows: 2,
      speed: { tickMs: 100 },
      snakes: [{ cells: [{ x: 0, y: 0 }], direction: 'right' }],
      food: { at },
    },
    [{ type: 'start' }, ...Array(ticks).fill({ type: 'tick' })],
  );
  const steps = computeSplitsByTick(replay);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

test.each([
  [49, []],
  [50, [5000]],
  [199, [5000, 10_000]],
  [215, [5000, 10_000, 20_000]],
])('after %i ticks, the splits are %j', (ticks, splits) => {
  expect(splitsAfter(ticks)).toEqual(splits);
});

test('times carry into the next second and minute', () => {
  expect([0, 135, 59_996, 62_500, 3_600_000].map(formatTime)).toEqual([
    '0:00.00',
    '0:00.14',
    '1:00.00',
    '1:02.50',
    '60:00.00',
  ]);
  expect([-125, 0, 7].map(formatGap)).toEqual(['−1.25', '±0.00', '+0.07']);
});
