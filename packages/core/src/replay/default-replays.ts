import { defaultEngine } from '../engine/default-engine';
import type { Action } from '../engine/reduce';
import type { GameOptions } from '../options/options';
import type { GameState } from '../state/game-state';
import { play } from './play';
import { recordActions } from './record';
import type { Replay } from './replay';
import { decode, encode } from './text/codec';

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
 * The game at the end of a replay, or after so many of its ticks, with the turns that were waiting
 * then. The whole replay is checked first.
 *
 * @example
 * const score = selectScore(playReplay(decodeReplay(text)));
 */
export function playReplay(replay: Replay<string>, tick?: number): GameState {
  return play(defaultEngine, replay, tick);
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
