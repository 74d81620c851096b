import { DIRECTIONS } from '../../board/direction';
import type { Size } from '../../board/geometry';
import { MAZES, type MazeAlgorithm } from '../../mazes/mazes';
import type { ResolvedOptions, SnakeOptions } from '../../options/options';
import { PRESET_NAMES } from '../../options/presets';
import { MAX_SNAKES, resolveOptions } from '../../options/resolve-options';
import { TWIST_NAMES } from '../../twists/twists';
import { body, cells } from './cell-fields';
import { choice, decimal, either, list, record, text, unless, whole, type Field } from './fields';

type Rules = Omit<ResolvedOptions, 'preset' | keyof Size>;

function size({ cols, rows }: Size): Field<Size> {
  return record({ cols: unless(cols, whole), rows: unless(rows, whole) });
}

/** Each option is stored only if it differs from the preset's. */
function rules(usual: ResolvedOptions): Field<Rules> {
  const { food, speed } = usual;
  const flag = choice([false, true]);
  const snake = record<SnakeOptions>({
    cells: unless(undefined, body(usual)),
    direction: unless(undefined, choice(DIRECTIONS)),
    length: whole,
  });
  const maze = record({
    algorithm: choice(Object.keys(MAZES) as MazeAlgorithm[]),
    corridor: whole,
  });
  const seed = either(decimal, text, (value) => typeof value === 'string');

  return record<Rules>({
    seed: unless(usual.seed, seed),
    wrap: unless(usual.wrap, flag),
    atWall: unless(usual.atWall, choice(['die', 'stop'] as const)),
    snakes: unless(usual.snakes, either(whole, list(snake, MAX_SNAKES), Array.isArray)),
    food: record<Rules['food']>({
      count: unless(food.count, whole),
      everyTicks: unless(food.everyTicks, unless(null, whole)),
      at: unless(food.at, cells(usual)),
      avoidHeadLines: unless(food.avoidHeadLines, flag),
      ordered: unless(food.ordered, flag),
      points: unless(food.points, whole),
      growth: unless(food.growth, whole),
    }),
    speed: record({
      tickMs: unless(speed.tickMs, decimal),
      factor: unless(speed.factor, decimal),
      minTickMs: unless(speed.minTickMs, decimal),
    }),
    walls: unless(usual.walls, cells(usual)),
    maze: unless(usual.maze, unless(null, maze)),
    goal: unless(usual.goal, unless(null, whole)),
    twists: unless(usual.twists, list(choice(TWIST_NAMES), TWIST_NAMES.length)),
  });
}

/** The preset and the size come first, since they say what is usual for the rest. */
export const optionsField: Field<ResolvedOptions> = {
  write(bits, options) {
    const { preset: name, cols, rows } = options;
    choice(PRESET_NAMES).write(bits, name);
    size(resolveOptions({ preset: name })).write(bits, options);
    rules(resolveOptions({ preset: name, cols, rows })).write(bits, options);
  },
  read(bits) {
    const name = choice(PRESET_NAMES).read(bits);
    const board = { preset: name, ...size(resolveOptions({ preset: name })).read(bits) };
    return resolveOptions({ ...board, ...rules(resolveOptions(board)).read(bits) });
  },
};
