import { DIRECTIONS } from '../board/direction';
import type { Cell, Size } from '../board/geometry';
import { MAZES, type MazeAlgorithm } from '../mazes/mazes';
import { TWIST_NAMES } from '../twists/twists';
import { fieldsOf, integer, listOf, number, oneOf, orNone, refuse, type Check } from './checks';
import type {
  FoodOptions,
  GameOptions,
  MazeOptions,
  ResolvedOptions,
  SnakeOptions,
  SpeedOptions,
} from './options';
import { PRESET_NAMES, PRESETS } from './presets';

export const MAX_SIDE = 500;
export const MAX_SNAKES = 8;
export const MAX_FOODS = 1000;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_SEED_LENGTH = 200;
const MAX_COUNT = 1_000_000;

const side = integer(2, MAX_SIDE);
const flag = oneOf([true, false]);
const count = orNone(integer(1, MAX_COUNT), null);
const duration = number(1, 60_000);
const preset = oneOf(PRESET_NAMES);
const algorithm = oneOf(Object.keys(MAZES) as MazeAlgorithm[]);

export const checkSeed: Check<number | string> = (value, name, code) => {
  if (Number.isSafeInteger(value)) return (value as number) + 0;
  if (typeof value === 'string' && value.length <= MAX_SEED_LENGTH) return value;
  refuse(name, `a safe integer or a string of up to ${MAX_SEED_LENGTH} characters`, value, code);
};

function checkOptions(given: unknown, { cols, rows }: Size): GameOptions {
  const cell: Check<Cell> = (value, name) => ({
    x: integer(0, cols - 1)((value as Cell | null)?.x, `${name}.x`),
    y: integer(0, rows - 1)((value as Cell).y, `${name}.y`),
  });
  const cells = orNone(listOf(cell, 0, MAX_CELLS), []);
  const snake = fieldsOf<SnakeOptions>({
    cells: listOf(cell, 1, MAX_CELLS),
    direction: oneOf(DIRECTIONS),
    length: integer(1, MAX_CELLS),
  });

  return fieldsOf<GameOptions>({
    preset,
    cols: side,
    rows: side,
    seed: checkSeed,
    wrap: flag,
    atWall: oneOf(['die', 'stop'] as const),
    snakes: (value, name) =>
      (Array.isArray(value) ? listOf(snake, 1, MAX_SNAKES) : integer(1, MAX_SNAKES))(value, name),
    food: fieldsOf<FoodOptions>({
      count: integer(0, MAX_FOODS),
      everyTicks: count,
      at: cells,
      avoidHeadLines: flag,
      ordered: flag,
      points: integer(0, MAX_COUNT),
      growth: integer(0, MAX_CELLS),
    }),
    speed: fieldsOf<SpeedOptions>({
      tickMs: duration,
      factor: number(0.01, 1),
      minTickMs: duration,
    }),
    walls: cells,
    maze: orNone(fieldsOf<MazeOptions>({ algorithm, corridor: integer(1, 10) }), null),
    goal: count,
    twists: orNone(listOf(oneOf(TWIST_NAMES), 0, TWIST_NAMES.length), []),
  })(given, '');
}

/** Checks the options, and lays them over the preset's and the defaults. */
export function resolveOptions(unchecked: GameOptions | null): ResolvedOptions {
  // The size comes first, since cells are checked against it.
  const { preset: name = 'classic', cols, rows } = unchecked ?? {};
  const base = PRESETS[preset(name, 'preset')](
    cols === undefined ? cols : side(cols, 'cols'),
    rows === undefined ? rows : side(rows, 'rows'),
  );
  const given = checkOptions(unchecked, base);
  const { snakes = 1, twists, maze, goal } = { ...base, ...given };
  const mazeFields = { ...base.maze, ...maze };
  const isEndless = twists?.includes('peaceful') && countSnakes(snakes) > 1;

  // Keys come in one order, so equal rules make equal JSON.
  return {
    preset: name,
    cols: base.cols,
    rows: base.rows,
    seed: given.seed ?? 0,
    wrap: given.wrap ?? base.wrap ?? false,
    atWall: given.atWall ?? base.atWall ?? 'die',
    snakes:
      typeof snakes === 'number'
        ? snakes
        : snakes.map(({ cells, direction, length = cells?.length ?? 3 }) => ({
            ...(cells && { cells }),
            ...(direction && { direction }),
            length,
          })),
    food: {
      count: 1,
      everyTicks: null,
      at: [],
      avoidHeadLines: false,
      ordered: false,
      points: 1,
      growth: 1,
      ...base.food,
      ...given.food,
    } as ResolvedOptions['food'],
    speed: { tickMs: 135, factor: 1, minTickMs: 50, ...base.speed, ...given.speed },
    walls: given.walls ?? base.walls ?? [],
    maze: maze
      ? {
          algorithm: algorithm(mazeFields.algorithm, 'maze.algorithm'),
          corridor: mazeFields.corridor ?? 1,
        }
      : null,
    goal: goal === undefined && isEndless ? 20 : (goal ?? null),
    twists: TWIST_NAMES.filter((twist) => twists?.includes(twist)),
  };
}

export function countSnakes(snakes: ResolvedOptions['snakes']): number {
  return typeof snakes === 'number' ? snakes : snakes.length;
}
