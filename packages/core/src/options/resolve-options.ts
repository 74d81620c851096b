import type { BoardSize } from '../board/cell';
import { oneOf, optional } from '../errors/checks';
import { checkOptions, checkSide } from './check-options';
import type { Preset } from './classic-preset';
import {
  countSnakes,
  type FoodOptions,
  type GameOptions,
  type MazeOptions,
  type PresetName,
  type ResolvedOptions,
  type SnakeOptions,
} from './options';
import type { ResolvedTwists } from './resolve-twists';

export const DEFAULT_LENGTH = 3;
/** The default goal when nothing kills, without which a game of several snakes would never end. */
const DEATHLESS_GOAL = 20;

function resolveSnake({ cells, direction, length, score }: SnakeOptions): SnakeOptions {
  return {
    ...(cells && { cells }),
    ...(direction && { direction }),
    length: length ?? cells?.length ?? DEFAULT_LENGTH,
    ...(!!score && { score }),
  };
}

/** `[{}]`, which `parseLevel` returns for a level with no snake, is the same game as `1`. */
function resolveSnakes(snakes: ResolvedOptions['snakes']): ResolvedOptions['snakes'] {
  if (typeof snakes === 'number') return snakes;
  const isDefault = snakes.length === 1 && !Object.values(snakes[0]!).some(Boolean);
  return isDefault ? 1 : snakes.map(resolveSnake);
}

function resolveFood({ varieties, replace, ...food }: FoodOptions): ResolvedOptions['food'] {
  return {
    count: 1,
    everyTicks: null,
    at: [],
    avoidHeadLines: false,
    ordered: false,
    points: 1,
    growth: 1,
    ...food,
    ...(!!varieties?.length && {
      varieties: varieties.map(({ name, chance, points, growth }) => ({
        name,
        chance,
        ...(points !== undefined && { points }),
        ...(growth !== undefined && { growth }),
      })),
    }),
    ...(replace === false && { replace }),
  } as ResolvedOptions['food'];
}

/** The parts of an engine that resolving options needs. */
export interface OptionParts {
  presets: Partial<Record<PresetName, Preset>>;
  resolveMaze(maze: MazeOptions, preset: ReturnType<Preset>): ResolvedOptions['maze'];
  resolveTwists(options: GameOptions<string> & BoardSize): ResolvedTwists;
}

/** The preset is resolved first, because it gives the size against which cells are checked. */
function resolvePreset(
  { presets }: OptionParts,
  given: GameOptions<string> | null,
): ReturnType<Preset> {
  const { preset = 'classic', cols, rows } = given ?? {};
  const name = oneOf(Object.keys(presets) as PresetName[])(preset, 'preset');
  return presets[name]!(optional(checkSide)(cols, 'cols'), optional(checkSide)(rows, 'rows'));
}

/** Checks the options, and fills in the preset's values and then the defaults. It builds no board. */
export function resolveWithParts(
  parts: OptionParts,
  unchecked: GameOptions<string>,
): ResolvedOptions {
  const base = resolvePreset(parts, unchecked);
  const given = checkOptions(unchecked, base);
  const all = { ...base, ...given };
  const { cols, rows, snakes = 1, maze = null, timeLimitMs, lives = 1 } = all;
  const food = resolveFood({ ...base.food, ...given.food });

  const { twists, ...twistOptionsAndPieces } = parts.resolveTwists(all);
  const isDeathless = twists.some(({ traits }) => traits?.deathless);
  const isEndless = isDeathless && countSnakes(all) > 1 && !timeLimitMs && food.replace !== false;
  const { goal = isEndless ? DEATHLESS_GOAL : null } = all;

  // The keys always come in this order, so that equal rules give equal JSON.
  return {
    preset: all.preset ?? 'classic',
    cols,
    rows,
    seed: all.seed ?? 0,
    wrap: all.wrap ?? false,
    atWall: all.atWall ?? 'die',
    snakes: resolveSnakes(snakes),
    food,
    speed: { tickMs: 135, factor: 1, minTickMs: 50, ...base.speed, ...given.speed },
    walls: all.walls ?? [],
    maze: maze === null ? null : parts.resolveMaze(maze, base),
    goal,
    twists: twists.map(({ name }) => name) as ResolvedOptions['twists'],
    ...twistOptionsAndPieces,
    ...(!!timeLimitMs && { timeLimitMs }),
    ...(lives > 1 && { lives }),
  };
}
