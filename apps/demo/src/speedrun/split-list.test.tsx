import { createReplay, encodeReplay } from '@snake/core/replay';
import { useSnakeGame } from '@snake/react';
import { render, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SplitList } from './split-list';

/** A row of 60 foods, at 100 ms a tick, with `wait` empty cells before it and `gap` in its middle. */
function run(seed: number, wait: number, gap: number) {
  const at = Array.from({ length: 60 }, (_, index) => ({
    x: 1 + wait + index + (index < 30 ? 0 : gap),
    y: 0,
  }));
  const snakes = [{ cells: [{ x: 0, y: 0 }], direction: 'right' }];
  return createReplay({ cols: 90, rows: 2, seed, speed: { tickMs: 100 }, snakes, food: { at } }, [
    { type: 'start' },
    ...Array(70).fill({ type: 'tick' }),
  ]);
}

function Splits({ savedGame, record }) {
  return <SplitList game={useSnakeGame({ savedGame })} record={encodeReplay(record)} />;
}

test('a split says how far ahead of the record it is, or behind', async () => {
  render(<Splits savedGame={run(1, 0, 9)} record={run(2, 4, 0)} />);
  await waitFor(() =>
    expect(screen.getAllByRole('definition').map(({ textContent }) => textContent)).toEqual([
      '−0.40 0:02.50',
      '+0.50 0:05.90',
      '–',
    ]),
  );
});
