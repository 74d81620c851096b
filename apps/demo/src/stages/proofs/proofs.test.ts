import { describe, expect, test } from 'vitest';
import { STAGES } from '../stages';
import { starsOf } from '../stars';
import { proofOf } from './proof';
import { solve } from './solver';
import { parOf } from './trials';

/** The solver takes seconds over each of these, so it is left to `npm run stages`. */
const SLOW_TO_SOLVE = ['Bitter Medicine', 'Cornered'];

const puzzles = STAGES.filter(({ kind }) => kind === 'puzzle');

test.each(STAGES)('the proof of stage $number, $name.en, earns three stars', (stage) => {
  expect(starsOf(stage, proofOf(stage))).toBe(3);
});

describe('a puzzle’s par', () => {
  test.each(puzzles)('is the length of its proof, in $name.en', (stage) => {
    expect(proofOf(stage).ticks).toBe(parOf(stage));
  });

  test.each(puzzles.filter(({ name }) => !SLOW_TO_SOLVE.includes(name.en)))(
    'is the fewest moves that win, in $name.en',
    (stage) => {
      expect(solve(stage.options, parOf(stage))).toHaveLength(parOf(stage));
    },
  );
});
