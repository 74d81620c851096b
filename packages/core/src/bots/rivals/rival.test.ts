import { expect, test } from 'vitest';
import { createGame, selectSnake, selectWinner } from '../../index';
import { errorOf } from '../../testing/errors';
import { createRival } from '../index';
import { level, play } from '../testing/play';

function row(y, ...xs) {
  return { cells: xs.map((x) => ({ x, y })) };
}

/** Two snakes face each other, with the only food between their heads. */
function standOff(mine, theirs) {
  const food = { at: [{ x: 5, y: 3 }] };
  return createGame({ cols: 11, rows: 7, food, snakes: [row(3, ...mine), row(3, ...theirs)] });
}

test('an unknown level is refused with the known ones', () => {
  expect(errorOf(() => createRival('brutal' as never))).toMatchObject({
    code: 'invalid-option',
    message: 'level must be one of "easy", "normal", "hard", got "brutal"',
  });
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
] as const)('%s wins most duels against %s', (stronger, weaker) => {
  let [won, lost] = [0, 0];
  for (let n = 0; n < 60; n++) {
    const bots = (n % 2 ? [weaker, stronger] : [stronger, weaker]).map(createRival);
    const winner = selectWinner(play(createGame({ snakes: 2, seed: n >> 1 }), bots));
    if (winner === n % 2) won++;
    else if (winner !== null) lost++;
  }
  expect(won / (won + lost)).toBeGreaterThanOrEqual(0.7);
});

test.each(['normal', 'hard'] as const)('%s meets a head only if it would win', (name) => {
  const bot = createRival(name);
  expect(bot(standOff([4, 3, 2], [6, 7, 8, 9]))).not.toBe('right');
  expect(bot(standOff([4, 3, 2], [6, 7, 8]))).not.toBe('right');
  expect(bot(standOff([4, 3, 2, 1], [6, 7, 8]))).toBe('right');
  expect(bot(standOff([4, 3, 2, 1], [6, 7, 8]), 1)).not.toBe('left');
});

test('only easy follows food into a dead end', () => {
  const { options } = level(`
    ......###
    ..ooo>.$#
    ......###
    .........
    .........
    .........`);
  const game = createGame({ ...options, snakes: [row(1, 5, 4, 3, 2), row(5, 1, 0)] });
  const fates = (['easy', 'normal', 'hard'] as const).map(createRival).map((bot) => {
    const end = play(game, [bot, createRival('normal')], ({ tick }) => tick === 6);
    return selectSnake(end).alive;
  });
  expect(fates).toEqual([false, true, true]);
});

test('hard shuts a rival in against the edge', () => {
  const snakes = [row(1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0), row(0, 6, 5, 4)];
  const game = createGame({ cols: 16, rows: 8, snakes, food: { count: 0 } });
  const end = play(game, [createRival('hard'), createRival('hard')], ({ tick }) => tick === 12);
  expect(selectWinner(end)).toBe(0);
});

test('two hard rivals finish their duel', () => {
  for (let seed = 0; seed < 3; seed++) {
    const game = createGame({ cols: 12, rows: 12, snakes: 2, seed });
    expect(play(game, [createRival('hard'), createRival('hard')]).status).toBe('over');
  }
});

test.each(['easy', 'normal', 'hard'] as const)('%s plays alone too', (name) => {
  const end = play(createGame(), [createRival(name)], (game) => selectSnake(game).eaten === 8);
  expect(selectSnake(end).eaten).toBe(8);
});
