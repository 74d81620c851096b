import { throwInvalid } from '../errors/checks';
import { checkAlgorithm, checkOptions, checkPreset, checkSide } from './check-options';
import { checkPieceKinds, checkExclusions, chooseTwists, type KnownTwist } from './choose-twists';
import { MAX_SIDE, MIN_SIDE } from './limits';
import {
  countSnakes,
  type FoodOptions,
  type GameOptions,
  type MazeOptions,
  type ResolvedOptions,
  type SnakeOptions,
} from './options';
import { PRESETS } from './presets';

export const DEFAULT_LENGTH = 3;
/** Where nothing kills, this is what ends a game of several snakes. */
const DEATHLESS_GOAL = 20;

function resolveSnake({ cells, direction, length, score }: SnakeOptions): SnakeOptions {
  return {
    ...(cells && { cells }),
    ...(direction && { direction }),
    length: length ?? cells?.length ?? DEFAULT_LENGTH,
    ...(!!score && { score }),
  };
}

function resolveFood({ varieties, ...food }: FoodOptions): ResolvedOptions['food'] {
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
  } as ResolvedOptions['food'];
}

/** Rooms and walls alternate along a side, with a room at each end. */
function checkMazeSide(name: string, side: number, corridor: number): void {
  const rooms = (side / corridor + 1) / 2;
  if (Number.isInteger(rooms)) return;
  const nearest = [Math.floor(rooms), Math.ceil(rooms)]
    .map((count) => (count * 2 - 1) * corridor)
    .filter((size) => size >= MIN_SIDE && size <= MAX_SIDE);
  const accepted = `an odd number times maze.corridor (${corridor}), such as ${nearest.join(' or ')}`;
  throwInvalid(name, accepted, side, 'invalid-option', { reason: 'maze-size', corridor, nearest });
}

function resolveMaze(maze: MazeOptions, cols: number, rows: number): Required<MazeOptions> {
  const algorithm = checkAlgorithm(maze.algorithm, 'maze.algorithm');
  const { corridor = 1 } = maze;
  checkMazeSide('cols', cols, corridor);
  checkMazeSide('rows', rows, corridor);
  return { algorithm, corridor };
}

/** The preset's options for the board's size, which comes first since cells are checked against it. */
function presetFor(given: GameOptions<string> | null): ReturnType<typeof PRESETS.classic> {
  const { preset = 'classic', cols, rows } = given ?? {};
  return PRESETS[checkPreset(preset, 'preset')](
    cols === undefined ? cols : checkSide(cols, 'cols'),
    rows === undefined ? rows : checkSide(rows, 'rows'),
  );
}

/** Checks the options, and lays them over the preset's and the defaults. It builds no board. */
export function resolveAmong(
  known: readonly KnownTwist[],
  unchecked: GameOptions<string>,
): ResolvedOptions {
  const base = presetFor(unchecked);
  const given = checkOptions(unchecked, base);
  const all = { ...base, ...given };
  const { cols, rows, snakes = 1, maze, pieces, timeLimitMs, lives = 1 } = all;

  const twists = chooseTwists(known, all.twists ?? []);
  checkExclusions(twists);
  checkPieceKinds(twists, pieces ?? []);
  const isEndless =
    countSnakes(all) > 1 && !timeLimitMs && twists.some(({ traits }) => traits?.deathless);
  const { goal = isEndless ? DEATHLESS_GOAL : null } = all;

  // Keys come in one order, so equal rules make equal JSON.
  return {
    preset: all.preset ?? 'classic',
    cols,
    rows,
    seed: all.seed ?? 0,
    wrap: all.wrap ?? false,
    atWall: all.atWall ?? 'die',
    snakes: typeof snakes === 'number' ? snakes : snakes.map(resolveSnake),
    food: resolveFood({ ...base.food, ...given.food }),
    speed: { tickMs: 135, factor: 1, minTickMs: 50, ...base.speed, ...given.speed },
    walls: all.walls ?? [],
    maze: maze ? resolveMaze({ ...base.maze, ...maze }, cols, rows) : null,
    goal,
    twists: twists.map(({ name }) => name) as ResolvedOptions['twists'],
    ...(!!pieces?.length && { pieces }),
    ...(!!timeLimitMs && { timeLimitMs }),
    ...(lives > 1 && { lives }),
  };
}
