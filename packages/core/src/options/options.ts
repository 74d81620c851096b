import type { Direction } from '../board/direction';
import type { Cell } from '../board/geometry';
import type { MazeAlgorithm } from '../mazes/mazes';
import type { TwistName } from '../twists/twists';
import type { PresetName } from './presets';

/** How one snake starts. */
export interface SnakeOptions {
  /** Its cells, head first. Without them it is placed for you. */
  cells?: readonly Cell[];
  /** By default away from its neck, or right. */
  direction?: Direction;
  /** What its cells don't cover uncoils as it moves. By default its cells' count, or 3. */
  length?: number;
}

/** How food comes, and what it gives. */
export interface FoodOptions {
  /** Foods at the start, 0 to 1,000. An eaten one is replaced. @default 1 */
  count?: number;
  /** One more food every n ticks. Eaten ones are then not replaced. */
  everyTicks?: number | null;
  /** Cells for the first foods, in order. One that is taken when its turn comes is skipped. */
  at?: readonly Cell[] | null;
  /** No new food in a head's row or column, while any other cell is free. @default false */
  avoidHeadLines?: boolean;
  /** Foods are numbered, and eating any but the lowest kills. @default false */
  ordered?: boolean;
  /** Score per food. @default 1 */
  points?: number;
  /** Cells gained per food. @default 1 */
  growth?: number;
}

/** A tick lasts `tickMs × factor^eaten`, by the snake that has eaten most. */
export interface SpeedOptions {
  /** The first tick's length, 1 to 60,000 ms. @default 135 */
  tickMs?: number;
  /** 0.01 to 1. @default 1 */
  factor?: number;
  /** Where speeding up stops. A `tickMs` below it stands. @default 50 */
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
export interface GameOptions {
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
  /** Extra rules, which combine freely. */
  twists?: readonly TwistName[] | null;
}

/** Options with every default filled in, as in `state.options`. */
export interface ResolvedOptions extends Required<GameOptions> {
  food: Required<FoodOptions> & { at: readonly Cell[] };
  speed: Required<SpeedOptions>;
  walls: readonly Cell[];
  maze: Required<MazeOptions> | null;
  twists: readonly TwistName[];
}
