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

/** How much longer a tick lasts than the mode's own. */
export const SPEED_FACTORS = { slow: 1.5, normal: 1, fast: 0.7, turbo: 0.5 };
export const MAZES: readonly MazeAlgorithm[] = ['binary-tree', 'sidewinder', 'backtracker'];
export const RIVAL_LEVELS: readonly RivalLevel[] = ['easy', 'normal', 'hard'];
export const MAZE_BOTS = ['pathfinder', 'walker'] as const;

/** The least and the most that each of a round's numbers can be. */
export const ROUND_RANGES = {
  time: [0, 3600],
  lives: [1, limits.maxLives],
  score: [0, 1000],
} as const;

export type RoundNumber = keyof typeof ROUND_RANGES;
export type Speed = keyof typeof SPEED_FACTORS;
export type Size = readonly [cols: number, rows: number];

/** A mode, and whatever was changed about it. This is what a link holds and a record is kept for. */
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
  /** Whether a food is now and then a golden one. */
  golden?: boolean;
  /** The first player's starting score. */
  score?: number;
  /** Whether play is turn-based. */
  turns?: boolean;
  /** What a level's author calls it. */
  name?: string;
  /** A level with all its rules, as the text of a replay in which nothing has happened. */
  level?: string;
}

export type Setting = Exclude<keyof Setup, 'mode'>;

/** What these settings are when they are left out, in any mode. */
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
