import { act, render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import HeroBackground from './hero-background';

test('the hero moves only while the visitor has not asked for reduced motion', () => {
  const reduced = Object.assign(new EventTarget(), { matches: true });
  vi.stubGlobal('matchMedia', () => reduced);
  const board = render(<HeroBackground />).container.querySelector('[data-snake-board]');
  const statuses = [board.dataset.status];
  for (const matches of [false, true, false]) {
    act(() => Object.assign(reduced, { matches }).dispatchEvent(new Event('change')));
    statuses.push(board.dataset.status);
  }
  expect(statuses).toEqual(['ready', 'playing', 'paused', 'playing']);
});
