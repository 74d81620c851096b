import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import SpellingGame from './spelling-game';

// The recipe as it is, one step per key, so that a screen reader hears where the next letter is.
vi.mock('@snake/react', async (load) => {
  const library = await load();
  const SnakeBoard = (props) => <library.SnakeBoard {...props} seed={1} stepOnInput wrap />;
  return { ...library, SnakeBoard };
});

test('a word with a double letter can be spelled by listening alone', () => {
  const { rerender } = render(<SpellingGame />);
  rerender(<SpellingGame word="HELLO" />);
  const board = screen.getByRole('application');
  const goals = [];
  let key = 'Up';
  for (let step = 0; step < 200 && !/over|won/.test(board.dataset.status); step++) {
    fireEvent.keyDown(board, { code: `Arrow${key}` });
    const spoken = screen.getByRole('status').textContent;
    const [, letter, route] = spoken.match(/\b([A-Z]): (\d[^.]+)/) ?? [];
    if (letter && letter !== goals.at(-1)) goals.push(letter);
    const ways = [...(route?.match(/[A-Z]\w+/g) ?? []), 'Up', 'Right', 'Down', 'Left'];
    key = ways.find((way) => new RegExp(`${way}: (Free|${letter}\\b)`).test(spoken));
  }
  expect(goals.join('')).toBe('HELO');
  expect(screen.getByRole('status')).toHaveTextContent('You win! Score 5');
  expect(screen.getByText('Spell HELLO. Last found: O')).toBeVisible();
});
