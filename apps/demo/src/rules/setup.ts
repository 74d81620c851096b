import { limits, type MazeAlgorithm } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { AnyTwistName } from '../twists/names';

export type Mode =
  | 'classic'
  | 'daily'
  | 'mix'
  | 'rivals'
  | 'party'
  | 'accelerate'
  | 'numbers'
  | 'labyrinth'
  | 'arcade'
  | 'feast'
  | 'maze'
  | 'roam'
  | 'autopilot'
  | 'solver'
  | 'level';

/** What each speed setting multiplies the mode's tick duration by. */
export const SPEED_FACTORS = { slow: 1.5, normal: 1, fast: 0.7, turbo: 0.5 };
export const MAZES: readonly MazeAlgorithm[] = ['binary-tree', 'sidewinder', 'backtracker'];
export const RIVAL_LEVELS: readonly RivalLevel[] = ['easy', 'normal', 'hard'];
export const MAZE_BOTS = ['pathfinder', 'walker'] as const;

/** The minimum and maximum of each of these settings. */
export const ROUND_RANGES = {
  time: [0, 3600],
  lives: [1, limits.maxLives],
  score: [0, 1000],
} as const;

export type RoundNumber = keyof typeof ROUND_RANGES;
export type Speed = keyof typeof SPEED_FACTORS;
export type Size = readonly [cols: number, rows: number];

/** A mode and its changed settings. A link holds one, and each one has its own record. */
export interface Setup {
  mode: Mode;
  /** A daily's date. Without it, today. */
  day?: string;
  players?: number;
  rivals?: number;
  skill?: RivalLevel;
  bot?: (typeof MAZE_BOTS)[number];
  size?: Size;
  speed?: Speed;
  foods?: number;
  wrap?: boolean;
  twists?: readonly AnyTwistName[];
  maze?: MazeAlgorithm;
  /** The time limit in seconds. With 0 there is none. */
  time?: number;
  lives?: number;
  /** Whether some foods are golden. */
  golden?: boolean;
  /** The first player's starting score. */
  score?: number;
  /** Whether play is turn-based. */
  turns?: boolean;
  /** A custom level's name. */
  name?: string;
  /** A custom level with all its rules, encoded as a replay with no ticks. */
  level?: string;
}

export type Setting = Exclude<keyof Setup, 'mode'>;

/** The default of each setting, in every mode. */
export const DEFAULT_SETTINGS = {
  players: 2,
  rivals: 1,
  skill: 'normal',
  bot: 'pathfinder',
  speed: 'normal',
  wrap: false,
  twists: [],
  time: 0,
  lives: 1,
  golden: false,
  score: 0,
  turns: false,
} as const satisfies Partial<Setup>;
