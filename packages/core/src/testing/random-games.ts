import fc from 'fast-check';
import {
  selectPlayers,
  createGame,
  reduce,
  selectFood,
  selectHead,
  selectSnake,
  selectWalls,
} from '../index';
import {
  SnakeError,
  twistNames,
  type Action,
  type Engine,
  type GameOptions,
  type GameState,
} from '../index';
import { isOnBoard, keyOf, stepFrom, WAYS } from './cells';
import { attempt } from './errors';

/** Small, crowded boards, where the rules meet their hard cases within a few ticks. */
export const plainOptions: fc.Arbitrary<GameOptions> = fc
  .record({ cols: fc.integer({ min: 2, max: 9 }), rows: fc.integer({ min: 2, max: 8 }) })
  .chain(({ cols, rows }) => {
    const cell = fc.record({ x: fc.nat(cols - 1), y: fc.nat(rows - 1) });
    const snake = fc.record({ length: fc.integer({ min: 1, max: 6 }) });
    return fc.record({
      cols: fc.constant(cols),
      rows: fc.constant(rows),
      seed: fc.oneof(fc.integer(), fc.string()),
      wrap: fc.boolean(),
      atWall: fc.constantFrom('die', 'stop'),
      snakes: fc.oneof(fc.constant(1), fc.array(snake, { minLength: 1, maxLength: 5 })),
      walls: fc.array(cell, { maxLength: 4 }),
      goal: fc.option(fc.integer({ min: 1, max: 12 }), { freq: 2 }),
      food: fc.record({
        count: fc.nat(5),
        everyTicks: fc.oneof(fc.constant(null), fc.constant(null), fc.integer({ min: 1, max: 5 })),
        at: fc.array(cell, { maxLength: 3 }),
        avoidHeadLines: fc.boolean(),
        ordered: fc.constantFrom(false, false, true),
        points: fc.nat(10),
        growth: fc.nat(3),
      }),
    });
  })
  .filter((options) => !(attempt(() => createGame(options)) instanceof SnakeError));

export const twistedOptions: fc.Arbitrary<GameOptions> = fc
  .tuple(plainOptions, fc.subarray([...twistNames]))
  .map(([options, twists]) => ({ ...options, twists }));

export const anySeed = fc.noBias(fc.nat());

/** A linear congruential generator: the tests' own, so that they share nothing with the rules. */
export function createDice(seed: number) {
  return (sides: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * sides);
  };
}

/** Players that mostly make for the food and dodge, and mash the keys once in `care` ticks. */
function createPlayers(seed: number, care = 12) {
  const roll = createDice(seed);
  return (game: GameState): Action[] => {
    const { options } = game;
    const bodies = selectPlayers(game).flatMap((player) => selectSnake(game, player).cells);
    const taken = new Set([...bodies, ...selectWalls(game)].map(keyOf));
    const target = selectFood(game)[0];

    const turns = selectPlayers(game).flatMap((player) => {
      const costOf = (way: (typeof WAYS)[number]) => {
        const to = stepFrom(options, selectHead(game, player), way);
        const gap = target ? Math.abs(to.x - target.x) + Math.abs(to.y - target.y) : 0;
        return gap + roll(4) + (isOnBoard(options, to) && !taken.has(keyOf(to)) ? 0 : 1000);
      };
      const costs = WAYS.map(costOf);
      const ways = roll(care)
        ? [WAYS[costs.indexOf(Math.min(...costs))]!]
        : Array.from({ length: roll(6) }, () => WAYS[roll(4)]!);
      return ways.map((direction): Action => ({ type: 'turn', direction, player }));
    });
    return [{ type: 'start' }, ...turns, { type: 'tick' }];
  };
}

/** Plays a game, and shows each tick to `watch`. Returns its actions. */
export function playRandomly(
  start: GameOptions | GameState,
  seed: number,
  ticks: number,
  watch?: (after: GameState, before: GameState, actions: Action[]) => void,
  engine: Pick<Engine, 'reduce'> = { reduce },
): Action[] {
  const decide = createPlayers(seed);
  const log: Action[] = [];
  let game = 'status' in start ? start : createGame(start);
  while (game.tick < ticks && game.status !== 'over' && game.status !== 'won') {
    const before = game;
    const actions = decide(game);
    game = actions.reduce(engine.reduce, game);
    log.push(...actions);
    watch?.(game, before, actions);
  }
  return log;
}
