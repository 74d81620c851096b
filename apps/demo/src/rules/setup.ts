import type { MazeAlgorithm, TwistName } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';

export type Mode =
  | 'classic'
  | 'daily'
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
export const SPEEDS = { slow: 1.5, normal: 1, fast: 0.7, turbo: 0.5 };
export const MAZES: readonly MazeAlgorithm[] = ['binary-tree', 'sidewinder', 'backtracker'];
export const SKILLS: readonly RivalLevel[] = ['easy', 'normal', 'hard'];
export const MAZE_BOTS = ['pathfinder', 'walker'] as const;

export type Speed = keyof typeof SPEEDS;
export type Size = readonly [cols: number, rows: number];

/** A mode, and whatever was changed about it. This is what a link holds and a record is kept for. */
export interface Setup {
  mode: Mode;
  /** The daily's date. Without it, today. */
  day?: string;
  players?: number;
  rivals?: number;
  skill?: RivalLevel;
  bot?: (typeof MAZE_BOTS)[number];
  size?: Size;
  speed?: Speed;
  foods?: number;
  wrap?: boolean;
  twists?: readonly TwistName[];
  maze?: MazeAlgorithm;
  /** Whether play is turn-based. */
  turns?: boolean;
  /** A drawn level, as the text of a replay in which nothing has happened. */
  level?: string;
}

export type Setting = Exclude<keyof Setup, 'mode'>;

/** What these settings are when they are left out, in any mode. */
export const USUAL = {
  players: 2,
  rivals: 1,
  skill: 'normal',
  bot: 'pathfinder',
  speed: 'normal',
  wrap: false,
  twists: [],
  turns: false,
} as const satisfies Partial<Setup>;
