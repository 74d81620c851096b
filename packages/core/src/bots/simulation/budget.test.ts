import { expect, test } from 'vitest';
import { countWork, createEngine, createGame, defineTwist, selectPlayer } from '../../index';
import { errorOf } from '../../testing/errors';
import { createRival, playGame } from '../index';
import { engine } from '../testing/play';

/** The most work that the bots of one tick take, in a game of `hard` rivals. */
function mostWork(options, own = engine) {
  const hard = createRival('hard');
  const work = [];
  const counted = (game, player) => {
    const counts = countWork(() => hard(game, player, own));
    work[game.tick] = (work[game.tick] ?? 0) + counts.work;
    return counts.value;
  };
  const bots = Array(8).fill(counted);
  const { state } = playGame({ options, bots, engine: own, maxTicks: 12 });
  return { work: Math.max(...work), state };
}

/** Each tick looks at this many cells. */
const expensive = (looks) =>
  defineTwist({
    name: 'test/expensive',
    version: 1,
    onTick(game) {
      for (let i = 0; i < looks; i++) game.isFree({ x: 0, y: 0 });
    },
  });

test.each([
  { snakes: 7, twists: ['crates'] },
  { snakes: 8, cols: 300, rows: 300, twists: ['crates', 'hedges'], food: { count: 20 } },
  { snakes: 1, twists: ['hedges', 'arrows', 'thorns'] },
])('all bots together keep to one budget a tick, with %j', (options) => {
  // Simulation may take 1,200, and each rival's searches up to about 600 on a large board.
  expect(mostWork(options).work).toBeLessThan(1200 + 600 * options.snakes);
});

test('rivals that are lost in a large maze share one search of it', () => {
  const maze = { algorithm: 'backtracker' } as const;
  const options = { cols: 301, rows: 301, maze, snakes: 8, food: { count: 6 }, twists: ['locks'] };
  const stalled = { ...engine.createGame(options), tick: 2000 };
  const hard = createRival('hard');
  const work = stalled.snakes.map(
    (_, player) => countWork(() => hard(stalled, player, engine)).work,
  );
  expect(work.filter((one) => one > 1200)).toHaveLength(1);
});

test('if a single move is past the budget, a bot stops it and plays by the traits', () => {
  const own = createEngine([expensive(1e9)]);
  const game = own.createGame({ twists: ['test/expensive'] });
  const bot = createRival('hard');
  const { value, work } = countWork(() => bot(game, 0, own));
  expect(value).toBe(bot(game));
  expect(work).toBeLessThan(1500);
});

test('a bot with an expensive twist stays alive', () => {
  const own = createEngine([expensive(5000)]);
  const { state } = mostWork({ twists: ['test/expensive'] }, own);
  expect([state.tick, selectPlayer(state).alive]).toEqual([12, true]);
});

test('a bot does not swallow the end of its caller’s budget', () => {
  const own = createEngine([expensive(1e9)]);
  const game = own.createGame({ twists: ['test/expensive'] });
  const decide = () => createRival('hard')(game, 0, own);
  expect(errorOf(() => countWork(decide, 200))).toMatchObject({ reason: 'too-much-work' });
});

test('searches count as work without any twist', () => {
  const [small, large] = [10, 40].map((side) => {
    const game = createGame({ cols: side, rows: side, snakes: 2 });
    return countWork(() => createRival('hard')(game)).work;
  });
  expect(large).toBeGreaterThan(5 * small);
});
