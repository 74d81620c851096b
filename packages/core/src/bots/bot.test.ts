import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, presetNames, reduce, twistNames } from '../index';
import { createAutopilot, createPathfinder, createRandomWalker, createRival } from './index';
import { engine, play, step } from './testing/play';

const directions = ['up', 'right', 'down', 'left'];

const anyOptions = fc.record({
  cols: fc.integer({ min: 2, max: 9 }),
  rows: fc.integer({ min: 2, max: 9 }),
  wrap: fc.boolean(),
  atWall: fc.constantFrom('die', 'stop'),
  snakes: fc.constantFrom(1, 1, 1, 2, 4, [{ length: 1 }], [{ length: 12 }]),
  walls: fc.subarray([0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })))),
  twists: fc.oneof(fc.constant([]), fc.subarray([...twistNames])),
  food: fc.record({
    count: fc.nat(6),
    growth: fc.nat(3),
    ordered: fc.boolean(),
    everyTicks: fc.constantFrom(null, 3),
  }),
  seed: fc.nat(),
});

function hiding(object, ...keys) {
  return new Proxy(object, {
    get: (_, key) => (keys.includes(key) ? expect.fail(`Read ${String(key)}`) : object[key]),
  });
}

/** The same game, without anything that tells where food will appear. */
function withoutSeed(game) {
  const options = hiding({ ...game.options, food: hiding(game.options.food, 'at') }, 'seed');
  const foods = game.foods.map((item) => hiding(item, 'serving'));
  return hiding({ ...game, options, foods }, 'served', 'listedUsed');
}

describe.each([
  ['the random walker', createRandomWalker],
  ['the pathfinder', createPathfinder],
  ['the autopilot', createAutopilot],
  ['the easy rival', () => createRival('easy')],
  ['the normal rival', () => createRival('normal')],
  ['the hard rival', () => createRival('hard')],
])('%s', (_, create) => {
  test('answers any state, leaves it as it was, and never looks at the seed', () => {
    const bot = create();
    const watched = (game, player) => {
      const before = JSON.stringify(game);
      const direction = bot(withoutSeed(game), player);
      if (!directions.includes(direction) || JSON.stringify(game) !== before) expect.fail(before);
      return direction;
    };
    const property = fc.property(anyOptions, (options) => {
      let game;
      try {
        game = createGame(options as never);
      } catch {
        fc.pre(false);
      }
      const end = play(game, Array(game.snakes.length).fill(watched), ({ tick }) => tick === 40);
      watched(end, 0);
      watched(reduce(end, { type: 'pause' }), 0);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([
    ['crates', 'mirror', 'gates', 'hunger'],
    ['locks', 'thorns', 'arrows', 'magnet', 'portal'],
    ['mines', 'statues', 'weave', 'shrink', 'powerups'],
    ['trail', 'bridges', 'lantern', 'layers'],
  ])('does so too while it simulates moves, with %s and more', (...twists) => {
    const bot = create();
    const watched = (game, player) => {
      const before = JSON.stringify(game);
      const options = hiding({ ...game.options, food: hiding(game.options.food, 'at') }, 'seed');
      const blind = hiding({ ...game, options }, 'served', 'listedUsed');
      const direction = bot(blind, player, engine);
      expect(directions).toContain(create()(game, player));
      expect(JSON.stringify(game)).toBe(before);
      return direction;
    };
    for (const snakes of [1, 2]) {
      const game = engine.createGame({ cols: 11, rows: 9, snakes, twists, seed: 1 });
      play(game, Array(snakes).fill(watched), ({ tick }) => tick === 25);
    }
  });

  test('answers in every preset', () => {
    const bot = create();
    for (const preset of presetNames) expect(step(createGame({ preset }), bot).tick).toBe(1);
  });

  test('answers for a player who is not there', () => {
    expect(directions).toContain(create()(createGame(), 5));
  });
});
