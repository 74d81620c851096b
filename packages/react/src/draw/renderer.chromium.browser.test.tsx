import { expect, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { countDifferences, pixelsOf } from '../testing/canvas';
import { cells, wait } from '../testing/mount';
import { mountPlain, SNAKE } from '../testing/plain-board';

const snakes = [{ cells: cells([4, 2], [3, 2], [2, 2], [1, 2]) }];

function emulateMotion(value) {
  const features = [{ name: 'prefers-reduced-motion', value }];
  return cdp().send('Emulation.setEmulatedMedia', { features });
}

test('people who ask for reduced motion get steps', async ({ onTestFinished }) => {
  onTestFinished(() => emulateMotion(''));
  await emulateMotion('reduce');
  const { at } = await mountPlain({ snakes });
  await vi.advanceTimersByTimeAsync(321);
  expect(at(5.3, 2)).toBe(SNAKE);
});

test('asking for reduced motion applies to a game under way', async ({ onTestFinished }) => {
  onTestFinished(() => emulateMotion(''));
  const { at } = await mountPlain({ snakes });
  const hasChanged = new Promise((done) => {
    matchMedia('(prefers-reduced-motion)').addEventListener('change', done, { once: true });
  });
  await emulateMotion('reduce');
  await hasChanged;
  wait(320 + 20);
  expect(at(5.3, 2)).toBe(SNAKE);
});

test('with reduced motion, nothing moves after a meal or a win', async ({ onTestFinished }) => {
  onTestFinished(() => emulateMotion(''));
  await emulateMotion('reduce');
  const host = await mountPlain({ snakes, goal: 1, food: { at: cells([5, 2]) } });
  await vi.advanceTimersByTimeAsync(321);
  const first = pixelsOf(host.canvas);
  expect([host.state.status, vi.getTimerCount()]).toEqual(['won', 0]);
  wait(300);
  expect(countDifferences(first, pixelsOf(host.canvas))).toBe(0);
});
