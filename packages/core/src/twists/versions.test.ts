// Each fault is shown in version 1, which stored replays still need, and is absent from version 2.
import { describe, expect, test } from 'vitest';
import { createRival, playGame } from '../bots/index';
import * as core from '../index';
import { attempt } from '../testing/errors';
import { allTwists } from './index';

const newest = core.createEngine(allTwists);
const first = core.createEngine(allTwists.map((twist) => ({ ...twist, version: 1 })));
const rival = createRival('normal');

/** The seeds of the games in which `isFault` holds after some tick. */
function seedsWithFault(engine, options, isFault, seeds) {
  return seeds.filter((seed) => {
    let [before, found] = [undefined, false];
    playGame({
      options: { ...options, seed },
      bots: Array(3).fill((game, player) => rival(game, player)),
      engine,
      maxTicks: 100,
      until(state) {
        found = !!before && isFault(before, state);
        before = state;
        return found;
      },
    });
    return found;
  });
}

function expectMended(options, isFault) {
  const seeds = seedsWithFault(first, options, isFault, [...Array(12).keys()]);
  expect(seeds).not.toEqual([]);
  expect(seedsWithFault(newest, options, isFault, seeds)).toEqual([]);
}

test('crates: a stuck crate’s food is never put under a snake', () => {
  const options = { cols: 5, rows: 5, snakes: 2, lives: 9, food: { count: 2 }, twists: ['crates'] };
  expectMended(options, (_, state) =>
    core
      .selectFood(state)
      .some((food) => core.selectThings(state, food).some(({ type }) => type === 'segment')),
  );
});

describe('locks', () => {
  const isDeadly = (state, cell) =>
    core.selectThings(state, cell).some((thing) => thing.type === 'food' && thing.harmful);
  const appearsNearHead = (before, state) =>
    !core.selectEvents(state).some(({ type }) => type === 'die') &&
    core
      .selectFood(state)
      .some(
        (food) =>
          isDeadly(state, food) &&
          !isDeadly(before, food) &&
          core
            .selectPlayers(state)
            .some(
              (player) =>
                core.selectLength(state, player) &&
                core.distance(state.options, core.selectHead(state, player), food) <= 2,
            ),
      );

  test.each([1, 2])('deadly food never appears near any of %i heads', (snakes) => {
    expectMended(
      { preset: 'numbers', cols: 10, rows: 10, snakes, twists: ['locks'] },
      appearsNearHead,
    );
  });

  const maze = (side, count) => ({
    cols: side,
    rows: side,
    maze: { algorithm: 'backtracker' },
    food: { count },
    twists: ['locks'],
  });

  test('a board with no fair cell is searched once during set-up, not for each food', () => {
    const [one, many] = [1, 100].map(
      (count) => core.countWork(() => first.createGame(maze(151, count))).work,
    );
    expect(many).toBeLessThan(20 * one);
  });

  test('leaving out the search changes nothing in version 2', () => {
    const [before, now] = [first, newest].map((engine) =>
      engine.createGame({ ...maze(71, 20), twists: ['locks', 'portal'] }),
    );
    expect(core.formatLevel(now)).toBe(core.formatLevel(before));
  });
});

describe('mirror', () => {
  function firstKeyCanKill(engine, options) {
    const start = engine.createGame({ ...options, twists: ['mirror'] });
    return core.selectPlayers(start).some((player) =>
      core.directions.some((direction) => {
        const turned = engine.reduce(start, { type: 'turn', direction, player });
        return core.selectPlayer(engine.reduce(turned, { type: 'tick' }), player).by;
      }),
    );
  }

  const starts = [undefined, 8, 9, 12].flatMap((side) =>
    core.presetNames.flatMap((preset) =>
      [undefined, 2, 3].map((snakes) => ({ preset, cols: side, rows: side, snakes })),
    ),
  );
  const isPossible = (options) =>
    !(attempt(() => first.createGame(options)) instanceof core.SnakeError);

  test('the first key never kills, in any preset', () => {
    expect(firstKeyCanKill(first, { preset: 'arcade' })).toBe(true);
    expect(starts.filter(isPossible).filter((options) => firstKeyCanKill(newest, options))).toEqual(
      [],
    );
  });

  test('a start that was safe is the same as in version 1', () => {
    for (const snakes of [1, 2, 4]) {
      const [before, now] = [first, newest].map((engine) =>
        engine.createGame({ snakes, twists: ['mirror'] }),
      );
      expect(core.formatLevel(now)).toBe(core.formatLevel(before));
    }
  });
});
