import { expect, test } from 'vitest';
import { selectFood, selectHead, selectIsHidden, selectLights, selectPieces } from '../index';
import { withTwists } from '../testing/twists';

const { create, play } = withTwists(['lantern']);
const WIDE = { seed: 1, cols: 120, rows: 30, snakes: [{ cells: [{ x: 2, y: 2 }] }] };
const FAR = { x: 110, y: 25 };
const radiusOf = (game) => selectLights(game)[0].radius;

test('the light follows the head, fades, and is widened by a meal', () => {
  const start = create({ ...WIDE, food: { at: [{ x: 48, y: 2 }] } });
  const games = [0, 20, 45, 46].map((ticks) => play(start, '.'.repeat(ticks)));
  expect(games.map(radiusOf)).toEqual([7, 5, 3, 7]);
  expect(selectLights(games[1])[0]).toMatchObject(selectHead(games[1]));
});

test('at its narrowest it shows all that is within two steps', () => {
  const game = play(create({ ...WIDE, food: { at: [FAR] } }), '.'.repeat(45));
  expect(selectIsHidden(game, { x: 49, y: 4 })).toBe(false);
  expect(selectIsHidden(game, { x: 51, y: 2 })).toBe(true);
});

test.each([[[]], [['portal']], [['locks']], [['crates']]])(
  'new food glows for a moment, with %j',
  (twists) => {
    const game = create({ ...WIDE, twists, food: { at: [FAR] } });
    const hidden = (state) =>
      [...selectFood(state), ...selectPieces(state)].map((thing) => selectIsHidden(state, thing));
    expect(new Set(hidden(play(game, '.'.repeat(11))))).toEqual(new Set([false]));
    expect(new Set(hidden(play(game, '.'.repeat(12))))).toEqual(new Set([true]));
  },
);

test('the board is light once the snake is dead', () => {
  expect(selectLights(play(create(WIDE), '^...'))).toBeNull();
});
