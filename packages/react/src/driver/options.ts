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
  type TwistOptionsOf,
} from '@snake/core';
import {
  checkEngine,
  checkObject,
  checkPositive,
  fieldsOf,
  integer,
  ofType,
  oneOf,
  type Check,
} from '@snake/core/checks';
import type { Bot } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { checkProps, forKeys, INVALID_PROP, nullable, perPlayer } from '../props/check-props';
import { splitFields } from '../props/split-fields';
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
  /** The most work, in plain ticks, that playing a `savedGame` or a `ghost` may take. `Infinity` is for one that you trust. By default, `replayLimits.maxWork`. */
  maxWork?: number;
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
  extends GameOptions<NoInfer<TwistNameOf<T>>, NoInfer<TwistOptionsOf<T>>>, Settings<T> {}

export const checkCan: Check<unknown> = (value, name, code) =>
  fieldsOf(forKeys(['start', 'pause', 'restart'], ofType('boolean')))(value, name, code);

function getSettingChecks(): Record<keyof Settings, Check<unknown>> {
  const checkCallback = nullable(ofType('function'));
  return {
    engine: nullable(checkEngine),
    autoStart: nullable(ofType('boolean')),
    countdown: integer(0, Infinity),
    timeScale: checkPositive,
    stepOnInput: nullable(ofType('boolean')),
    bots: perPlayer(ofType('function')),
    storageKey: nullable(ofType('string')),
    savedGame: nullable(ofType('object')),
    ghost: nullable(ofType('object')),
    maxWork: ofType('number'),
    can: checkCan,
    names: perPlayer(ofType('string')),
    onEat: checkCallback,
    onTwistEvent: checkCallback,
    onStatusChange: checkCallback,
    onPlayerOut: checkCallback,
    onGameOver: checkCallback,
  };
}

const SETTING_CHECKS = /* @__PURE__ */ getSettingChecks();

export const OPTION_NAMES: readonly string[] = [...optionNames, ...Object.keys(SETTING_CHECKS)];

export function resolveAllowedActions(can: SharedOptions['can'] = {}): AllowedActions {
  const { start = true, pause = true, restart = true } = can;
  return { start, pause, restart };
}

/** Throws if a hook's options aren't an object, or if one that is set has an unknown name. */
export function checkOptionNames(options: object, names: readonly string[]): void {
  const [, unknown] = splitFields(checkObject(options, 'options', INVALID_PROP), names);
  for (const name in unknown) oneOf(names)(name, 'a key of options', INVALID_PROP);
}

/** Checks the options of `useSnakeGame`, except the rules, which the engine checks. */
export function checkSettings(options: Settings): void {
  checkOptionNames(options, OPTION_NAMES);
  checkProps(options, SETTING_CHECKS);
}
