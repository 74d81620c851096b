import type { Engine } from '../engine/create-engine';
import type { Action } from '../engine/reduce';
import { checkLimit, throwInvalid } from '../errors/checks';
import type { GameOptions } from '../options/options';
import type { GameState } from '../state/game-state';
import type { TwistNameOf } from '../twist-api/twist';
import { checkReplaySize, MAX_TICKS } from './limits';
import type { Replay, ReplayTurn } from './replay';
import { twistVersionsField } from './versions';

/**
 * The replay of a game that you ran yourself, from its state and the turns that changed it. It needs
 * no engine, and plays nothing. A game past the limits throws a `SnakeError`.
 *
 * @example
 * if (next !== state && action.type === 'turn') turns.push([state.tick, action.direction, 0]);
 * const replay = recordReplay(next, turns);
 */
export function recordReplay<T = unknown>(
  state: GameState<T>,
  turns: readonly ReplayTurn[],
): Replay<TwistNameOf<T>> {
  const { version, options, tick: ticks, twists }: GameState = state;
  const replay = { version, options, turns: [...turns], ticks, ...twistVersionsField(twists) };
  checkReplaySize(replay);
  return replay;
}

/** Plays the actions, and returns the replay of that game. */
export function recordActions(
  engine: Engine,
  options: GameOptions,
  actions: Iterable<Action>,
): Replay {
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    throwInvalid('actions', 'a list of actions', actions, 'invalid-action');
  }

  let state = engine.createGame(options);
  let turns: ReplayTurn[] = [];
  for (const action of actions) {
    const before = state;
    state = engine.reduce(state, action);
    checkLimit('replay.ticks', state.tick, MAX_TICKS);
    if (action.type === 'restart') turns = [];
    if (action.type === 'turn' && state !== before) {
      turns.push([state.tick, action.direction, action.player || 0]);
    }
  }
  return recordReplay(state, turns);
}
