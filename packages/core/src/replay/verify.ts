import { NEWEST_RULES } from '../engine/build-game';
import type { Engine } from '../engine/create-engine';
import { checkObject, number, optional, throwInvalid } from '../errors/checks';
import { SnakeError } from '../errors/snake-error';
import { findTwists } from '../options/find-twists';
import type { GameOptions, ResolvedOptions } from '../options/options';
import { selectHasEnded } from '../selectors/game';
import type { GameState } from '../state/game-state';
import type { TwistNameOf } from '../twist-api/twist';
import { playWithEngine } from './play';
import type { Replay } from './replay';
import { readReplayText } from './text/codec';
import { twistVersionsField } from './versions';
import { checkMaxWork, type WorkLimit } from './work-limit';

/** What a server expects of a replay. */
export interface VerifySettings<Options = GameOptions> extends WorkLimit {
  /** The rules, with the seed that the server issued. */
  options: Options & { seed: number | string };
  /** The real time since the seed was issued. Without it, the speed of play isn't checked. */
  elapsedMs?: number;
}

export type VerifyReason =
  'unreadable' | 'other-rules' | 'unfinished' | 'too-fast' | 'too-slow' | 'too-large';

/** The result of `verifyReplay`. The score is player 0's. */
export type VerifyResult<T = unknown> =
  | { ok: true; score: number; state: GameState<T>; replay: Replay<TwistNameOf<T>> }
  | { ok: false; reason: VerifyReason; message: string };

/** A game can't finish before its own time has passed, but two clocks never agree exactly. */
const EARLIEST_ARRIVAL = { share: 0.98, marginMs: 250 };
/** Allows for a start screen, a countdown, a slow network and a device that drops some frames. */
const LATEST_ARRIVAL = { share: 1.1, marginMs: 15_000 };

/** The reasons of the errors that say that a replay is readable, and made for another engine. */
const OTHER_ENGINE = ['unknown-twist', 'other-twist-version'];

function reject(reason: VerifyReason, message: string): VerifyResult {
  return { ok: false, reason, message };
}

function toRejection({ code, reason, message }: SnakeError): VerifyResult {
  if (code === 'too-large') return reject('too-large', message);
  const isOtherEngine = code === 'invalid-replay' && OTHER_ENGINE.includes(reason);
  return reject(isOtherEngine ? 'other-rules' : 'unreadable', message);
}

/** Says how a decoded replay differs from a new game with the expected options, if it does. */
function findDifference(
  engine: Engine,
  replay: Replay,
  expected: ResolvedOptions,
): string | undefined {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const names = Object.keys({ ...expected, ...replay.options }) as (keyof GameOptions)[];
  const option = names.find((name) => differs(replay.options[name], expected[name]));
  if (option) return `another value of the option ${option}`;
  if (replay.version !== NEWEST_RULES) return 'an older version of the rules';
  const { twistVersions } = twistVersionsField(findTwists(engine.twists, expected.twists));
  if (differs(replay.twistVersions, twistVersions)) return 'an older version of a twist';
}

function checkSpeed(gameMs: number, elapsedMs: number): VerifyResult | undefined {
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  const message = `This game lasts ${seconds(gameMs)} s, and it arrived after ${seconds(elapsedMs)} s`;
  if (elapsedMs < gameMs * EARLIEST_ARRIVAL.share - EARLIEST_ARRIVAL.marginMs)
    return reject('too-fast', message);
  if (elapsedMs > gameMs * LATEST_ARRIVAL.share + LATEST_ARRIVAL.marginMs)
    return reject('too-slow', message);
}

/** Implements `verifyReplay`, for any engine. */
export function verifyWithEngine(
  engine: Engine,
  text: unknown,
  settings: VerifySettings,
): VerifyResult {
  const { options, elapsedMs, maxWork } = checkObject(settings, 'settings') as VerifySettings;
  if (options?.seed === undefined) {
    throwInvalid('options.seed', 'the seed that the server issued', options?.seed);
  }
  const expected = engine.resolveOptions(options);
  optional(number(-Infinity, Infinity))(elapsedMs, 'elapsedMs');
  checkMaxWork(maxWork);

  try {
    const replay = readReplayText(engine, text as string);
    const difference = findDifference(engine, replay, expected);
    if (difference) return reject('other-rules', `This game was played with ${difference}`);

    const state = playWithEngine(engine, replay, replay.ticks, { maxWork });
    if (!selectHasEnded(state)) return reject('unfinished', "This game hasn't ended");
    const wrongSpeed = elapsedMs === undefined ? undefined : checkSpeed(state.timeMs, elapsedMs);
    return wrongSpeed ?? { ok: true, score: state.snakes[0]!.score, state, replay };
  } catch (error) {
    if (error instanceof SnakeError) return toRejection(error);
    throw error;
  }
}
