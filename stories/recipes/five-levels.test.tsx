import { createPathfinder } from '@snake/core/bots';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import FiveLevels from './five-levels';

// The recipe as it is. A bot plays each level, and a human goes on to the next.
vi.mock('@snake/react', async (load) => {
  const library = await load();
  function useSnakeGame(options) {
    const [isPlaying, setIsPlaying] = useState(false);
    const game = library.useSnakeGame({
      ...options,
      bots: [isPlaying ? createPathfinder() : null],
    });
    if (isPlaying !== (game.status === 'playing')) setIsPlaying(!isPlaying);
    return game;
  }
  return { ...library, useSnakeGame };
});

test('five levels carry the score and the length, and then begin again', () => {
  vi.useFakeTimers();
  const { container } = render(<FiveLevels />);
  const bar = () => container.querySelector('[data-snake-score-bar]').textContent;
  fireEvent.click(screen.getByText('Play'));
  for (const level of [1, 2, 3, 4, 5]) {
    expect(bar()).toMatch(`Score ${5 * level - 5}Length ${5 * level - 2}Level ${level} of 5`);
    act(() => vi.advanceTimersByTime(60_000));
    expect(bar()).toMatch(`Score ${5 * level}Length ${3 + 5 * level}Level ${level}`);
    expect(screen.getByText(level < 5 ? 'Next level' : 'Start over')).toBeVisible();
    fireEvent.keyDown(screen.getByRole('application'), { code: 'Enter' });
    expect(screen.getByRole('application')).toHaveAttribute('data-status', 'playing');
  }
  expect(bar()).toMatch(/^Score 0Length 3Level 1/);
});
