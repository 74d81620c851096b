import {
  optionNames,
  type Cause,
  type Engine,
  type FoodKindOf,
  type GameEvent,
  type GameOptions,
  type Status,
  type TwistEvent,
  type TwistNameOf,
} from '@snake/core';
import type { Bot } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { check, checkPositive, checkType, givenFields } from '../props/checks';
import { checkEngine } from '../props/engine';
import type { AllowedActions } from '../store/ui-state';

/** How a game ended. The score, length and cause are the first human player's, or else player 0's. */
export interface GameResult<T = unknown> {
  status: 'over' | 'won';
  score: number;
  length: number;
  cause: Cause | null;
  winner: number | null;
  /** `null` if the game is past the limits of a replay. */
  replay: Replay<TwistNameOf<T>> | null;
}

/** How the game ended for one human player. The score, length and cause are theirs. */
export interface PlayerResult<T = unknown> extends Omit<GameResult<T>, 'status'> {
  player: number;
  /** Still `'playing'` if others play on. */
  status: Status;
}

/** The options that both game hooks take. */
export interface SharedOptions {
  /** Set a control to `false` to remove its button and keys. With `pause: false`, the game doesn't pause by itself either. */
  can?: { start?: boolean; pause?: boolean; restart?: boolean };
  /** The name of each player. A player with `null` is called by number. */
  names?: readonly (string | null)[];
}

/** The options that say how a game is run, as opposed to its rules. */
export interface Settings<T = unknown> extends SharedOptions {
  /** From `createEngine`, for twists that aren't built in. It may be written inline. */
  engine?: Engine<T>;
  /** Starts on mounting, without moving the focus. @default false */
  autoStart?: boolean;
  /** The seconds of countdown before a start or a resume. @default 0 */
  countdown?: number;
  /** Runs the clock this many times as fast. @default 1 */
  timeScale?: number;
  /** Moves one step per turn instead of by the clock. @default false */
  stepOnInput?: boolean;
  /** For each player: a bot, or `null` for a human. */
  bots?: readonly (Bot | null | undefined)[];
  /** Keeps `best` in `localStorage` under this key. Without it, storage is never touched. */
  storageKey?: string;
  /** A replay to resume. The game opens paused, with the replay's rules and seed. */
  savedGame?: Replay<NoInfer<TwistNameOf<T>>> | null;
  /** A replay to race against, drawn translucent. The game uses its rules and seed. */
  ghost?: Replay<NoInfer<TwistNameOf<T>>> | null;
  /** Called when any snake eats anything. */
  onEat?: (event: Extract<GameEvent<NoInfer<FoodKindOf<T>>>, { type: 'eat' }>) => void;
  /** Called with each event that a twist emits on a tick. */
  onTwistEvent?: (event: TwistEvent) => void;
  /** Called with each new status. */
  onStatusChange?: (status: Status) => void;
  /** Called when a human player is out, even if others play on. It comes before `onGameOver`. */
  onPlayerOut?: (result: PlayerResult<NoInfer<T>>) => void;
  /** Called once per game, when it is won or lost. */
  onGameOver?: (result: GameResult<NoInfer<T>>) => void;
}

/** The options of `useSnakeGame`. `T` is the engine's twists, and is inferred. */
export interface SnakeGameOptions<T = unknown>
  extends GameOptions<NoInfer<TwistNameOf<T>>>, Settings<T> {}

const SETTING_TYPES: Record<keyof Settings, string> = {
  engine: 'object',
  autoStart: 'boolean',
  countdown: 'number',
  timeScale: 'number',
  stepOnInput: 'boolean',
  bots: 'object',
  storageKey: 'string',
  savedGame: 'object',
  ghost: 'object',
  can: 'object',
  names: 'object',
  onEat: 'function',
  onTwistEvent: 'function',
  onStatusChange: 'function',
  onPlayerOut: 'function',
  onGameOver: 'function',
};

export const OPTION_NAMES: readonly string[] = [...optionNames, ...Object.keys(SETTING_TYPES)];

/** Splits an object into the fields with these names and the rest. `undefined` fields are dropped. */
export function splitFields(
  fields: object,
  names: readonly string[],
): [named: object, others: object] {
  const named: Record<string, unknown> = {};
  const others: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) (names.includes(name) ? named : others)[name] = value;
  }
  return [named, others];
}

export function resolveAllowedActions(can: SharedOptions['can'] = {}): AllowedActions {
  const { start = true, pause = true, restart = true } = can;
  return { start, pause, restart };
}

export function checkNames(names: SharedOptions['names']): void {
  check('names', names, Array.isArray(names), 'a list');
  names?.forEach((name, player) => checkType(`names[${player}]`, name ?? undefined, 'string'));
}

export function checkSharedOptions({ can, names }: SharedOptions): void {
  givenFields('can', can, ['start', 'pause', 'restart'], 'boolean');
  checkNames(names);
}

export function checkSettings(settings: Settings): void {
  for (const [name, type] of Object.entries(SETTING_TYPES)) {
    checkType(name, settings[name as keyof Settings] ?? undefined, type);
  }
  const { engine, countdown, timeScale, bots } = settings;
  checkEngine(engine ?? undefined);
  checkSharedOptions(settings);
  const isSeconds = Number.isSafeInteger(countdown) && countdown! >= 0;
  check('countdown', countdown, isSeconds, 'a whole number of seconds, 0 or more');
  checkPositive('timeScale', timeScale);
  check('bots', bots, Array.isArray(bots), 'a list');
  bots?.forEach((bot, player) => checkType(`bots[${player}]`, bot ?? undefined, 'function'));
}
