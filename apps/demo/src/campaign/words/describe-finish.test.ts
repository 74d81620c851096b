import { expect, test } from 'vitest';
import { STAGES } from '../../stages/stages';
import { describeFinish } from './describe-finish';
import { english } from './english';

test.each([
  [4, { eaten: 3, time: 9000 }, 'Eat 8, last 25 s: 3 / 8'],
  [4, { eaten: 14, time: 24_800 }, 'Eat 8, last 25 s: 24 / 25 s'],
  [4, { eaten: 14, time: 25_000, finished: true }, 'Eat 8, last 25 s: 25 / 25 s'],
  [39, { eaten: 2 }, 'Eat 6 or outlast: 2 / 6'],
  [39, { eaten: 2, finished: true }, 'Eat 6 or outlast: Last alive'],
  [39, { eaten: 6, finished: true }, 'Eat 6 or outlast: 6 / 6'],
  [6, { eaten: 2 }, 'Finish: 2 / 10'],
])('stage %i with %j reads "%s"', (number, { time = 0, ...result }, text) => {
  const { name, figure } = describeFinish(
    STAGES[number - 1],
    { ...result, stats: { time } },
    english,
  );
  expect(`${name}: ${figure}`).toBe(text);
});
