import type { Cause, GameEvent, GameOptions, Status } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { check, checkPositive, checkType } from '../props/checks';

/** How a game ended. The score, length and cause are player 0's. */
export interface GameResult {
  status: 'over' | 'won';
  score: number;
  length: number;
  cause: Cause | null;
  winner: number | null;
  /** `null` if the game outgrew the limits of a replay. */
  replay: Replay | null;
}

/** How a person's part in a game ended. The score, length and cause are theirs. */
export interface PlayerResult extends Omit<GameResult, 'status'> {
  player: number;
  /** Still `'playing'` if others play on. */
  status: Status;
}

/** The options that say how a game is run, as opposed to its rules. */
export interface Settings {
  /** Starts on mounting, without moving the focus. @default false */
  autoStart?: boolean;
  /** Runs the clock this many times as fast. @default 1 */
  timeScale?: number;
  /** Moves one step per turn instead of by the clock. @default false */
  stepOnInput?: boolean;
  /** A bot, or `null` for a person, for each player. */
  bots?: readonly (Bot | null | undefined)[];
  /** Keeps `best` in `localStorage` under this key. Without it, storage is never touched. */
  storageKey?: string;
  /** A replay to go on from, paused. It supplies the rules and the seed. */
  savedGame?: Replay | null;
  /** A replay to race. It supplies the rules and the seed. */
  ghost?: Replay | null;
  /** Called when any snake eats anything. */
  onEat?: (event: Extract<GameEvent, { type: 'eat' }>) => void;
  /** Called with each new status. */
  onStatusChange?: (status: Status) => void;
  /** Called when a person's snake dies, without waiting for the others, and before `onGameOver`. */
  onPlayerOut?: (result: PlayerResult) => void;
  /** Called once per game, for either ending. */
  onGameOver?: (result: GameResult) => void;
}

/** The options of `useSnakeGame`. */
export interface SnakeGameOptions extends GameOptions, Settings {}

export const RULE_NAMES: readonly (keyof GameOptions)[] = [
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
];

const SETTING_TYPES: Record<keyof Settings, string> = {
  autoStart: 'boolean',
  timeScale: 'number',
  stepOnInput: 'boolean',
  bots: 'object',
  storageKey: 'string',
  savedGame: 'object',
  ghost: 'object',
  onEat: 'function',
  onStatusChange: 'function',
  onPlayerOut: 'function',
  onGameOver: 'function',
};

export const OPTION_NAMES: readonly string[] = [...RULE_NAMES, ...Object.keys(SETTING_TYPES)];

/** Parts an object into the given fields with these names, and all the others. */
export function split(fields: object, names: readonly string[]): [named: object, others: object] {
  const named: Record<string, unknown> = {};
  const others: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) (names.includes(name) ? named : others)[name] = value;
  }
  return [named, others];
}

export function checkSettings(settings: Settings): void {
  for (const [name, type] of Object.entries(SETTING_TYPES)) {
    checkType(name, settings[name as keyof Settings] ?? undefined, type);
  }
  const { timeScale, bots } = settings;
  checkPositive('timeScale', timeScale);
  check('bots', bots, Array.isArray(bots), 'a list');
  bots?.forEach((bot, player) => checkType(`bots[${player}]`, bot ?? undefined, 'function'));
}
