import type { Size } from '../../board/cell';
import { MAX_SNAKES } from '../../options/limits';
import type { ResolvedOptions, SnakeOptions } from '../../options/options';
import { resolveAmong } from '../../options/resolve-options';
import { PRESETS } from '../../options/presets';
import { body, cells } from './cell-fields';
import { choice, decimal, either, list, record, text, unless, whole, type Field } from './fields';
import { ALGORITHMS, DIRECTIONS, PRESET_NAMES, TWIST_NAMES } from './tables';

/** The options that version 1 has. */
export type FirstOptions = Omit<ResolvedOptions, 'pieces' | 'timeLimitMs' | 'lives' | 'food'> & {
  food: Omit<ResolvedOptions['food'], 'varieties'>;
};

type Rules = Omit<FirstOptions, 'preset' | keyof Size>;

function size({ cols, rows }: Size): Field<Size> {
  return record({ cols: unless(cols, whole), rows: unless(rows, whole) });
}

/** Each option is stored only if it differs from the preset's. */
function rules(usual: ResolvedOptions): Field<Rules> {
  const { food, speed } = usual;
  const flag = choice([false, true]);
  const snake = record<Omit<SnakeOptions, 'score'>>({
    cells: unless(undefined, body(usual)),
    direction: unless(undefined, choice(DIRECTIONS)),
    length: whole,
  });
  const maze = record({
    algorithm: choice(ALGORITHMS),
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

/** A preset's options for a board of any size, even one that its maze doesn't fit. */
function usualFor(preset: FirstOptions['preset'], { cols, rows }: Size): ResolvedOptions {
  const { maze } = resolveAmong([], { preset });
  return { ...resolveAmong([], { preset, cols, rows, maze: null }), maze };
}

/** The preset and the size come first, since they say what is usual for the rest. */
export const optionsField: Field<FirstOptions> = {
  write(bits, options) {
    const { preset } = options;
    choice(PRESET_NAMES).write(bits, preset);
    size(PRESETS[preset]()).write(bits, options);
    rules(usualFor(preset, options)).write(bits, options);
  },
  read(bits) {
    const preset = choice(PRESET_NAMES).read(bits);
    const board = size(PRESETS[preset]()).read(bits);
    return { preset, ...board, ...rules(usualFor(preset, board)).read(bits) };
  },
};
