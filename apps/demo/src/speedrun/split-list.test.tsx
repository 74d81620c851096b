import { createReplay, encodeReplay } from '@snake/core/replay';
import { useSnakeGame } from '@snake/react';
import { render, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { saveBestSplits } from '../storage/best-splits';
import { records } from '../storage/records';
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

const LINK = 'mode=classic';

function Splits({ savedGame }) {
  return <SplitList game={useSnakeGame({ savedGame })} recordLink={LINK} />;
}

const shown = () => screen.getAllByRole('definition').map(({ textContent }) => textContent);

beforeEach(() => localStorage.clear());

test('a split says how far ahead of the best time it is, or behind', async () => {
  saveBestSplits(LINK, [2900, 5400]);
  render(<Splits savedGame={run(1, 0, 9)} />);
  await waitFor(() => expect(shown()).toEqual(['−0.40 0:02.50', '+0.50 0:05.90', '–']));
});

test('each split keeps its best time, also from a record that has them only in its replay', async () => {
  saveBestSplits(LINK, [2500, 5900]);
  const replay = encodeReplay(run(2, 4, 0));
  records.set(LINK, { score: 60, moves: 70, ticks: 70, won: false, day: '2031-06-01', replay });
  render(<Splits />);
  await waitFor(() => expect(shown()).toEqual(['Record 0:02.50', 'Record 0:05.40', '–']));
});
