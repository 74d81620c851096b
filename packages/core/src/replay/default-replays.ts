import { defaultEngine } from '../engine/default-engine';
import type { Action } from '../engine/reduce';
import type { GameOptions } from '../options/options';
import type { GameState } from '../state/game-state';
import { open, play, step } from './play';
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
 * A replay's game before its first action, by its own version of the rules: the board to race it on.
 *
 * @example
 * const race = reduce(openReplay(replay), { type: 'start' });
 */
export function openReplay(replay: Replay<string>): GameState {
  return open(defaultEngine, replay);
}

/**
 * The state one tick further into a replay, or `null` past its end. It goes on from a state that
 * `openReplay`, `playReplay` or this gave, and checks nothing again.
 *
 * @example
 * for (let state = openReplay(replay); state; state = stepReplay(replay, state)) draw(state);
 */
export function stepReplay(replay: Replay<string>, state: GameState): GameState | null {
  return step(defaultEngine, replay, state);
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
