import { describe, expect, test } from 'vitest';
import { STAGES } from '../stages';
import { countReplayStars } from '../stars';
import { getSolution } from './solutions';
import { solvePuzzle } from './solve-puzzle';
import { getPar } from './stage-report';

/** The solver takes seconds over each of these, so it is left to `npm run stages`. */
const SLOW_TO_SOLVE = ['Bitter Medicine', 'Cornered'];

const puzzles = STAGES.filter(({ kind }) => kind === 'puzzle');

test.each(STAGES)('the solution of stage $number, $name.en, earns three stars', (stage) => {
  expect(countReplayStars(stage, getSolution(stage))).toBe(3);
});

describe('a puzzle’s par', () => {
  test.each(puzzles)('is the length of its solution, in $name.en', (stage) => {
    expect(getSolution(stage).ticks).toBe(getPar(stage));
  });

  test.each(puzzles.filter(({ name }) => !SLOW_TO_SOLVE.includes(name.en)))(
    'is the fewest moves that win, in $name.en',
    (stage) => {
      expect(solvePuzzle(stage.options, getPar(stage))).toHaveLength(getPar(stage));
    },
  );
});
