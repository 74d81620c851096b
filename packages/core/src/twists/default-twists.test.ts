import { expect, test } from 'vitest';
import { createGame, presetNames, reduce, selectEvents, twistNames } from '..';
import { playRandomly } from '../testing/random-games';
import { assertLegal, deepFreeze } from '../testing/views';

const combinations = Array.from({ length: 2 ** twistNames.length }, (_, bits) =>
  twistNames.filter((_, i) => bits & (1 << i)),
);

test.each(presetNames)('all combinations are legal and deterministic on %s', (preset) => {
  const size = preset === 'labyrinth' ? { cols: 10, rows: 10 } : { cols: 11, rows: 9 };
  let meals = 0;
  combinations.forEach((twists, seed) => {
    // Each combination meets every number of snakes, on one preset or another.
    const count = (seed + presetNames.indexOf(preset)) % 8;
    const options = { preset, ...size, twists, seed, ...(count && { snakes: count + 1 }) };
    let end = createGame(options);
    const actions = playRandomly(options, seed, 15, (game) => {
      assertLegal((end = deepFreeze(game)));
      meals += selectEvents(game).filter(({ type }) => type === 'eat').length;
    });
    const again = actions.reduce(reduce, createGame({ ...options, twists: twists.toReversed() }));
    expect(JSON.stringify(again)).toBe(JSON.stringify(end));
  });
  expect(meals > 0).toBe(preset !== 'roam');
});
