import { DEFAULT_TWISTS } from '../twists/default-twists';
import type { GameOptions, ResolvedOptions } from '../options/options';
import { resolveAmong } from '../options/resolve-options';
import type { GameState } from '../state/game-state';
import type { Engine } from './create-engine';
import { buildGame, LATEST_VERSION, reduceAmong, type Action } from './reduce';

/**
 * Checks options and fills in their defaults, as `state.options` has them. It builds no board, so it
 * is quick at any size, and doesn't find out whether the snakes fit.
 *
 * @example
 * resolveOptions({ preset: 'arcade' }).cols; // 28
 */
export function resolveOptions(options: GameOptions = {}): ResolvedOptions {
  return resolveAmong(DEFAULT_TWISTS, options);
}

/**
 * A new game, ready to start. Bad options throw a `SnakeError`.
 *
 * @example
 * const game = createGame({ preset: 'arcade', seed: 7 });
 */
export function createGame(options: GameOptions = {}): GameState {
  return buildGame(DEFAULT_TWISTS, resolveOptions(options), LATEST_VERSION);
}

/**
 * The game after an action. It never changes its input, and returns the same object when the action
 * doesn't apply or has an unknown `type`. A bad payload throws a `SnakeError`.
 *
 * @example
 * const next = reduce(game, { type: 'turn', direction: 'up' });
 */
export function reduce(state: GameState, action: Action): GameState {
  return reduceAmong(DEFAULT_TWISTS, state, action);
}

/**
 * The engine that knows only the built-in twists, for code that takes any engine.
 *
 * @example
 * const play = (engine = defaultEngine) => engine.createGame();
 */
export const defaultEngine: Engine = {
  twists: DEFAULT_TWISTS,
  resolveOptions,
  createGame,
  reduce,
};
