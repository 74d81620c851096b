import { buildGame } from '../engine/build-game';
import type { EngineParts } from '../engine/engine-parts';
import { reduceWithParts, type Action } from '../engine/reduce';
import { classic } from '../options/classic-preset';
import type { ResolvedOptions } from '../options/options';
import { resolveWithParts } from '../options/resolve-options';
import { layOutBoard } from '../setup/lay-out';
import type { GameState } from '../state/game-state';
import { checkMiniOptions, type MiniOptions } from './mini-options';

const parts: EngineParts = {
  presets: { classic },
  resolveMaze: () => null,
  resolveTwists: () => ({ twists: [] }),
  layOut: layOutBoard,
  addTwists() {},
  runWithTwists: (draft, run) => run(draft),
};

/** Like the `resolveOptions` of `@snake/core`. A twist, a maze or a preset throws a `SnakeError`. */
export function resolveOptions(options: MiniOptions = {}): ResolvedOptions {
  checkMiniOptions(options);
  return resolveWithParts(parts, options);
}

/**
 * Like the `createGame` of `@snake/core`: the same seed and turns give the same game.
 *
 * @example
 * const game = createGame({ wrap: true, seed: 7 });
 */
export function createGame(options?: MiniOptions): GameState {
  return buildGame(parts, resolveOptions(options));
}

/** Like the `reduce` of `@snake/core`, for a game whose options mini has. */
export function reduce(state: GameState, action: Action): GameState {
  checkMiniOptions(state.options);
  return reduceWithParts(parts, state, action);
}
