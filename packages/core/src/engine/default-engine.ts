import { throwError } from '../errors/snake-error';
import { findTwists } from '../options/find-twists';
import { isEmpty } from '../options/is-empty';
import type { GameOptions, ResolvedOptions } from '../options/options';
import { resolveWithParts } from '../options/resolve-options';
import type { ResolvedTwists } from '../options/resolve-twists';
import type { GameState } from '../state/game-state';
import { DEFAULT_TWISTS } from '../twists/default-twists';
import { buildGame } from './build-game';
import type { Engine } from './create-engine';
import { createFullEngineParts } from './full-parts';
import { reduceWithParts, type Action } from './reduce';

/** No default twist has options, pieces or exclusions, so only their names need checking. */
function resolveDefaultTwists(options: GameOptions<string>): ResolvedTwists {
  const twists = findTwists(DEFAULT_TWISTS, options.twists ?? []);
  for (const name of ['twistOptions', 'pieces'] as const) {
    if (isEmpty(options[name])) continue;
    const message = `No default twist takes ${name}. Use an engine that has your twist: createEngine([twist])`;
    throwError('invalid-option', 'needs-engine', message, { name });
  }
  return { twists };
}

// The default engine doesn't come from `createEngine`, which would bring the checks for twists along.
const parts = /* @__PURE__ */ createFullEngineParts(DEFAULT_TWISTS, resolveDefaultTwists);

/**
 * Checks options and fills in their defaults, as `state.options` has them. It builds no board, so it
 * is quick at any size, and doesn't find out whether the snakes fit.
 *
 * @example
 * resolveOptions({ preset: 'arcade' }).cols; // 28
 */
export function resolveOptions(options: GameOptions = {}): ResolvedOptions {
  return resolveWithParts(parts, options);
}

/**
 * A new game, ready to start. Bad options throw a `SnakeError`.
 *
 * @example
 * const game = createGame({ preset: 'arcade', seed: 7 });
 */
export function createGame(options: GameOptions = {}): GameState {
  return buildGame(parts, resolveOptions(options));
}

/**
 * The game after an action. It never changes its input, and returns the same object when the action
 * doesn't apply or has an unknown `type`. A bad payload throws a `SnakeError`.
 *
 * @example
 * const next = reduce(game, { type: 'turn', direction: 'up' });
 */
export function reduce(state: GameState, action: Action): GameState {
  return reduceWithParts(parts, state, action);
}

/**
 * The engine that has only the default twists, for code that takes any engine.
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
