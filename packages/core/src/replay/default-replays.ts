import type { Engine } from '../engine/create-engine';
import { defaultEngine } from '../engine/default-engine';
import type { Action } from '../engine/reduce';
import type { GameOptions } from '../options/options';
import type { GameState } from '../state/game-state';
import { playWithEngine } from './play';
import { recordActions } from './record';
import type { Replay } from './replay';
import { decode, encode } from './text/codec';
import { verifyWithEngine, type VerifyResult, type VerifySettings } from './verify';
import type { WorkLimit } from './work-limit';

/**
 * The replay of the game that these actions play. Actions that change nothing are left out, and a
 * `restart` begins the replay again. A game past the limits throws a `SnakeError`.
 *
 * @example
 * const replay = createReplay({ seed: 7 }, [{ type: 'turn', direction: 'up' }, { type: 'tick' }]);
 */
export function createReplay(options: GameOptions, actions: Iterable<Action>): Replay {
  return recordActions(defaultEngine, options, actions);
}

/**
 * The game at the end of a replay, or after so many of its ticks, with the turns that were queued
 * then. The whole replay is checked first. Playback stops with `too-large` at the limit on work.
 *
 * @example
 * const score = selectScore(playReplay(decodeReplay(text)));
 */
export function playReplay(
  replay: Replay<string>,
  tick?: number,
  { engine = defaultEngine, maxWork }: WorkLimit & { engine?: Engine } = {},
): GameState {
  return playWithEngine(engine, replay, tick, { maxWork });
}

/**
 * A replay as short, URL-safe text, with a version and a checksum.
 *
 * @example
 * const link = `https://example.com/#replay=${encodeReplay(replay)}`;
 */
export function encodeReplay(replay: Replay<string>): string {
  return encode(defaultEngine, replay);
}

/**
 * The replay in a text from `encodeReplay`, with every default of its options filled in. Text that
 * is cut short, mistyped, too large or from a newer version throws a `SnakeError` that says which.
 *
 * @example
 * const state = playReplay(decodeReplay(text));
 */
export function decodeReplay(text: string): Replay {
  return decode(defaultEngine, text);
}

/**
 * Checks a replay that a client sent, and gives its score. It plays nothing until the options, the
 * seed and the versions are the expected ones. It never throws because of the text, and always
 * throws if the settings are wrong. It proves that a game is legal, and not that a human played it.
 *
 * @example
 * const result = verifyReplay(text, { options: { preset: 'arcade', seed } });
 * if (result.ok) save(result.score);
 */
export function verifyReplay(text: unknown, settings: VerifySettings): VerifyResult {
  return verifyWithEngine(defaultEngine, text, settings);
}
