import { expect, test, vi } from 'vitest';
import { STAGES } from '../testing/small-campaign';
import { suggestStage } from './suggest-stage';

vi.mock('../../stages/stages', () => import('../testing/small-campaign'));

test.each([
  ['0000', [1, 'first']],
  ['3100', [3, 'next']],
  // Stage 2 was skipped.
  ['1010', [4, 'next']],
  ['1011', [2, 'next']],
  // A friend's link led far ahead.
  ['0003', [1, 'next']],
  ['3321', [3, 'stars']],
  ['3333', undefined],
])('with the stars %s, it suggests %j', (stars, expected) => {
  const finished = STAGES.map((stage, index) => [stage, { stars: +stars[index] }]);
  const suggestion = suggestStage(new Map(finished.filter(([, { stars }]) => stars)));
  expect(suggestion && [suggestion.stage.number, suggestion.reason]).toEqual(expected);
});
