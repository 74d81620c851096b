// @vitest-environment jsdom
import { SnakeBoard } from '@snake/react';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { App } from './app';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test('this is a bare jsdom', () => {
  expect([window.ResizeObserver, window.matchMedia]).toEqual([undefined, undefined]);
});

test('a game runs on fake timers', () => {
  vi.useFakeTimers();
  render(<App />);
  const board = screen.getByRole('application', { name: 'Snake' });

  fireEvent.keyDown(board, { key: 'ArrowUp' });
  act(() => vi.advanceTimersByTime(3 * 135));
  screen.getByText('Ticks: 3');

  act(() => vi.advanceTimersByTime(5000));
  expect(board.dataset.status).toBe('over');
  screen.getByText('Endings: 1');
});

test('a turn-based game needs no timers', () => {
  const onEat = vi.fn();
  const snakes = [{ cells: [{ x: 0, y: 0 }] }];
  render(
    <SnakeBoard stepOnInput sound snakes={snakes} food={{ at: [{ x: 1, y: 0 }] }} onEat={onEat} />,
  );

  fireEvent.keyDown(screen.getByRole('application'), { key: 'ArrowRight' });
  expect(onEat).toHaveBeenCalledOnce();
});
