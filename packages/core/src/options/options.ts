import type { Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Piece } from '../entities/entities';
import type { MazeAlgorithm } from '../mazes/mazes';

/** The name of a default twist: one that needs no engine. */
export type TwistName = 'portal' | 'bricks' | 'twin' | 'poison' | 'bonus' | 'drift' | 'peaceful';

/** The name of a ready-made game. */
export type PresetName =
  'classic' | 'feast' | 'maze' | 'accelerate' | 'roam' | 'arcade' | 'numbers' | 'labyrinth';

/** How one snake starts. */
export interface SnakeOptions {
  /** Its cells, head first. Without them it is placed for you. */
  cells?: readonly Cell[];
  /** By default away from its neck, or right. */
  direction?: Direction;
  /** If it is more than its cells, the snake grows as it moves. By default its cells' count, or 3. */
  length?: number;
  /** The score to start with. @default 0 */
  score?: number;
}

/** A special apple that is served now and then in place of the usual one. */
export interface VarietyOptions {
  /** The `variety` of each such food. */
  name: string;
  /** The share of foods that are of this variety, from 0 to 1. */
  chance: number;
  /** By default, `food.points`. */
  points?: number;
  /** By default, `food.growth`. */
  growth?: number;
}

/** How food comes, and what it gives. */
export interface FoodOptions {
  /** Foods at the start, 0 to 1,000. An eaten one is replaced. @default 1 */
  count?: number;
  /** With `false`, eaten food isn't replaced, and the game ends with the last one. @default true */
  replace?: boolean;
  /** One more food every n ticks. Eaten ones are then not replaced. */
  everyTicks?: number | null;
  /** Cells for the first foods, in order. A cell that is occupied at that moment is skipped. */
  at?: readonly Cell[] | null;
  /** No new food in a head's row or column, while any other cell is free. @default false */
  avoidHeadLines?: boolean;
  /** Foods are numbered, and eating any but the lowest kills. @default false */
  ordered?: boolean;
  /** Score per food. @default 1 */
  points?: number;
  /** Cells gained per food. @default 1 */
  growth?: number;
  /** Special apples, whose chances add up to 1 at most. */
  varieties?: readonly VarietyOptions[] | null;
}

/** A tick lasts `tickMs × factor^eaten`, where `eaten` is the most meals of any snake. */
export interface SpeedOptions {
  /** The first tick's length, 1 to 60,000 ms. @default 135 */
  tickMs?: number;
  /** 0.01 to 1. @default 1 */
  factor?: number;
  /** The shortest tick that speeding up can reach. A smaller `tickMs` is kept as it is. @default 50 */
  minTickMs?: number;
}

/** Walls generated from the seed. The board's sides must be odd multiples of `corridor`. */
export interface MazeOptions {
  /** Needed unless the preset has a maze. */
  algorithm?: MazeAlgorithm;
  /** The width of corridors and walls, 1 to 10 cells. @default 1 */
  corridor?: number;
}

/** The rules of a game, as plain JSON. Given options override the preset's. */
export interface GameOptions<
  Name extends string = TwistName,
  TwistOptions = Readonly<Record<string, object | undefined>>,
> {
  /** A named set of these options, worked out from the board's size. @default 'classic' */
  preset?: PresetName;
  /** Playable cells across, 2 to 500. @default 17 */
  cols?: number;
  /** Playable cells down, 2 to 500. @default 15 */
  rows?: number;
  /** An integer or a string. The same seed and turns give the same game. */
  seed?: number | string;
  /** Leaving by one edge enters by the opposite one. @default false */
  wrap?: boolean;
  /** Whether an edge or a wall kills, or makes the snake wait. @default 'die' */
  atWall?: 'die' | 'stop';
  /** A count up to 8, or how each starts. @default 1 */
  snakes?: number | readonly SnakeOptions[];
  /** How food comes, and what it gives. */
  food?: FoodOptions;
  /** How long a tick lasts. */
  speed?: SpeedOptions;
  /** Cells that are walls. */
  walls?: readonly Cell[] | null;
  /** Walls generated from the seed. */
  maze?: MazeOptions | null;
  /** Eating this many foods wins. */
  goal?: number | null;
  /** Extra rules, by name: the default twists, and those of the engine. */
  twists?: readonly Name[] | null;
  /** Options for those twists, by twist name. Each twist declares its own, with defaults. */
  twistOptions?: TwistOptions | null;
  /** Pieces to start with, of kinds that those twists declare. */
  pieces?: readonly Piece[] | null;
  /** The game is over after this much game time. Among several snakes, the best score wins. */
  timeLimitMs?: number | null;
  /** How many times each snake may die, 1 to 99. @default 1 */
  lives?: number;
}

/**
 * Options with every default filled in, as in `state.options`. The optional ones are left out while
 * they have their defaults, since best scores and servers compare this as JSON.
 */
export interface ResolvedOptions<Name extends string = TwistName> extends Required<
  Omit<GameOptions<Name>, 'twistOptions' | 'pieces' | 'timeLimitMs' | 'lives'>
> {
  food: Required<Omit<FoodOptions, 'varieties' | 'replace'>> & {
    replace?: false;
    at: readonly Cell[];
    varieties?: readonly VarietyOptions[];
  };
  speed: Required<SpeedOptions>;
  walls: readonly Cell[];
  maze: Required<MazeOptions> | null;
  twists: readonly Name[];
  /** Only the options that differ from their twist's defaults. */
  twistOptions?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  pieces?: readonly Piece[];
  timeLimitMs?: number;
  lives?: number;
}

/**
 * The name of every option, for telling them from a component's other props.
 *
 * @example
 * const isRule = (prop: string) => optionNames.some((name) => name === prop);
 */
export const optionNames: readonly (keyof GameOptions)[] = [
  'preset',
  'cols',
  'rows',
  'seed',
  'wrap',
  'atWall',
  'snakes',
  'food',
  'speed',
  'walls',
  'maze',
  'goal',
  'twists',
  'twistOptions',
  'pieces',
  'timeLimitMs',
  'lives',
];

/**
 * How many snakes these options have.
 *
 * @example
 * const isDuel = countSnakes(state.options) === 2;
 */
export function countSnakes({ snakes = 1 }: Pick<GameOptions, 'snakes'>): number {
  return typeof snakes === 'number' ? snakes : snakes.length;
}

/** How each snake starts, whether the options count them or list them. */
export function snakeOptionsOf({ snakes }: ResolvedOptions<string>): readonly SnakeOptions[] {
  return typeof snakes === 'number' ? Array<SnakeOptions>(snakes).fill({}) : snakes;
}
