import type { BoardSize } from '../../board/cell';
import { resolveOptions } from '../../engine/default-engine';
import { MAX_SNAKES } from '../../options/limits';
import type { ResolvedOptions, SnakeOptions } from '../../options/options';
import { PRESETS } from '../../options/presets';
import { VERSION_1_TWISTS } from '../versions';
import { snakeBodyField, cellListField } from './cell-fields';
import {
  choice,
  decimal,
  either,
  list,
  record,
  text,
  withDefault,
  unsigned,
  type Field,
} from './fields';
import { ALGORITHMS, DIRECTIONS, PRESET_NAMES } from './name-tables';

/** The options that version 1 has. */
export type Version1Options = Omit<
  ResolvedOptions<string>,
  'twistOptions' | 'pieces' | 'timeLimitMs' | 'lives' | 'food'
> & {
  food: Omit<ResolvedOptions['food'], 'varieties' | 'replace'>;
};

type Rules = Omit<Version1Options, 'preset' | keyof BoardSize>;

function size({ cols, rows }: BoardSize): Field<BoardSize> {
  return record({ cols: withDefault(cols, unsigned), rows: withDefault(rows, unsigned) });
}

/** Each option is stored only if it differs from the preset's. */
function rules(defaults: ResolvedOptions): Field<Rules> {
  const { food, speed } = defaults;
  const flag = choice([false, true]);
  const snake = record<Omit<SnakeOptions, 'score'>>({
    cells: withDefault(undefined, snakeBodyField(defaults)),
    direction: withDefault(undefined, choice(DIRECTIONS)),
    length: unsigned,
  });
  const maze = record({
    algorithm: choice(ALGORITHMS),
    corridor: unsigned,
  });
  const seed = either(decimal, text, (value) => typeof value === 'string');

  return record<Rules>({
    seed: withDefault(defaults.seed, seed),
    wrap: withDefault(defaults.wrap, flag),
    atWall: withDefault(defaults.atWall, choice(['die', 'stop'] as const)),
    snakes: withDefault(defaults.snakes, either(unsigned, list(snake, MAX_SNAKES), Array.isArray)),
    food: record<Rules['food']>({
      count: withDefault(food.count, unsigned),
      everyTicks: withDefault(food.everyTicks, withDefault(null, unsigned)),
      at: withDefault(food.at, cellListField(defaults)),
      avoidHeadLines: withDefault(food.avoidHeadLines, flag),
      ordered: withDefault(food.ordered, flag),
      points: withDefault(food.points, unsigned),
      growth: withDefault(food.growth, unsigned),
    }),
    speed: record({
      tickMs: withDefault(speed.tickMs, decimal),
      factor: withDefault(speed.factor, decimal),
      minTickMs: withDefault(speed.minTickMs, decimal),
    }),
    walls: withDefault(defaults.walls, cellListField(defaults)),
    maze: withDefault(defaults.maze, withDefault(null, maze)),
    goal: withDefault(defaults.goal, withDefault(null, unsigned)),
    twists: withDefault(defaults.twists, list(choice(VERSION_1_TWISTS), VERSION_1_TWISTS.length)),
  });
}

/** A preset's options for a board of any size, even one that its maze doesn't fit. */
function presetOptions(
  preset: Version1Options['preset'],
  { cols, rows }: BoardSize,
): ResolvedOptions {
  const { maze } = resolveOptions({ preset });
  return { ...resolveOptions({ preset, cols, rows, maze: null }), maze };
}

/** The preset and the size come first, because they give the defaults of the other options. */
export const optionsField: Field<Version1Options> = {
  write(bits, options) {
    const { preset } = options;
    choice(PRESET_NAMES).write(bits, preset);
    size(PRESETS[preset]()).write(bits, options);
    rules(presetOptions(preset, options)).write(bits, options);
  },
  read(bits) {
    const preset = choice(PRESET_NAMES).read(bits);
    const board = size(PRESETS[preset]()).read(bits);
    return { preset, ...board, ...rules(presetOptions(preset, board)).read(bits) };
  },
};
