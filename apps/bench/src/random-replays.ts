import { createEngine, directions, SnakeError, type Cell, type GameOptions } from '@snake/core';
import { replayLimits, type Replay, type ReplayTurn } from '@snake/core/replay';
import { allTwists } from '@snake/core/twists';
import fc from 'fast-check';

export const engine = createEngine(allTwists);

const SIDES = [3, 5, 9, 17, 31, 45, 99, 249, 499];
const TURNS = 5000;

const oneOf = fc.constantFrom;
const sometimes = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof(oneOf(undefined), oneOf(undefined), value);

const anyRules = fc.record({
  cols: oneOf(...SIDES),
  rows: oneOf(...SIDES),
  seed: fc.oneof(fc.nat(), oneOf('a long seed '.repeat(16))),
  wrap: fc.boolean(),
  atWall: oneOf('stop', 'stop', 'die'),
  snakes: oneOf(1, 2, 8),
  lives: oneOf(1, 99),
  maze: sometimes(fc.record({ algorithm: oneOf('backtracker', 'sidewinder') })),
  food: fc.record({
    count: oneOf(0, 1, 8, 100, 1000),
    everyTicks: sometimes(oneOf(1, 10)),
    growth: oneOf(0, 1, 50),
    ordered: sometimes(oneOf(true)),
    avoidHeadLines: sometimes(oneOf(true)),
  }),
  twists: fc.oneof(
    ...[1, 3, 24].map((maxLength) =>
      fc.shuffledSubarray(
        engine.twists.map(({ name }) => name),
        { maxLength },
      ),
    ),
  ),
});

const anyPlay = fc.record({
  version: oneOf(1, 2, 2, 2),
  isPeaceful: oneOf(true, true, false),
  wallEvery: oneOf(0, 0, 3, 7),
  ticksPerTurn: oneOf(1, 7, 400),
  turnPattern: fc.array(oneOf(...directions), { minLength: 11, maxLength: 31 }),
});

function scatterWalls(cols: number, rows: number, every: number): Cell[] {
  const all = Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: (i / cols) | 0 }));
  return every ? all.filter(({ x, y }) => (x * x + y * 5 + x * y) % every === 0) : [];
}

/** Seeded replays with random rules, most of which never end. They claim the most ticks allowed. */
export function randomReplays(seed: number, count: number): Replay<string>[] {
  const samples = fc.sample(fc.tuple(anyRules, anyPlay), { seed, numRuns: count, unbiased: true });
  return samples.flatMap(
    ([rules, { version, isPeaceful, wallEvery, ticksPerTurn, turnPattern }]) => {
      const options = {
        ...rules,
        goal: null,
        walls: scatterWalls(rules.cols, rules.rows, wallEvery),
        twists: isPeaceful ? [...rules.twists, 'peaceful'] : rules.twists,
      } as GameOptions;
      const turns = Array.from({ length: TURNS }, (_, i): ReplayTurn => [
        Math.floor(i / rules.snakes) * ticksPerTurn,
        turnPattern[i % turnPattern.length]!,
        i % rules.snakes,
      ]);
      try {
        const { twists } = engine.createGame({ ...options, food: { count: 0 } }).options;
        const isVersion1 = version === 1 && rules.lives === 1 && !twists.some(isAdded);
        return [{ version: isVersion1 ? 1 : 2, options, turns, ticks: replayLimits.maxTicks }];
      } catch (error) {
        // Some twists exclude each other, and some boards have no room for their snakes.
        if (error instanceof SnakeError) return [];
        throw error;
      }
    },
  );
}

function isAdded(name: string): boolean {
  return allTwists.some((twist) => twist.name === name);
}
