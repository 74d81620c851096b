import type { GameOptions, ResolvedOptions } from '../options/options';
import { resolveWithParts } from '../options/resolve-options';
import { resolveTwists } from '../options/resolve-twists';
import type { GameState } from '../state/game-state';
import type { Twist, TwistNameOf, TwistOptionsOf } from '../twist-api/twist';
import { DEFAULT_TWISTS } from '../twists/default-twists';
import { buildGame } from './build-game';
import { checkTwists } from './check-twists';
import { createFullEngineParts } from './full-parts';
import { reduceWithParts, type Action } from './reduce';

/** The options that an engine with the twists `T` takes. */
export type EngineOptions<T> = GameOptions<TwistNameOf<T>, TwistOptionsOf<T>>;

/** The rules, together with the code of a set of twists. Its functions need no `this`. */
export interface Engine<out T = unknown> {
  /** Its twists, including the default ones, in the order in which they run. */
  readonly twists: readonly Twist[];
  /** Like the `resolveOptions` of `@snake/core`. */
  resolveOptions(options?: EngineOptions<T>): ResolvedOptions<TwistNameOf<T>>;
  /** Like the `createGame` of `@snake/core`. */
  createGame(options?: EngineOptions<T>): GameState<T>;
  /** Like the `reduce` of `@snake/core`. An error that a twist throws isn't caught. */
  reduce(state: GameState, action: Action): GameState<T>;
}

/** Names aren't compared by locale, which could give two machines different orders. */
function byOrder(a: Twist, b: Twist): number {
  return (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1);
}

/**
 * An engine with these twists and the default ones. A malformed twist, or a name that is already
 * taken, throws a `SnakeError`.
 *
 * @example
 * const engine = createEngine([combo, crates]);
 * const state = engine.createGame({ twists: ['portal', 'acme/combo'] });
 */
export function createEngine<T extends Twist = never>(added: readonly T[]): Engine<T> {
  checkTwists(added, DEFAULT_TWISTS);
  const twists = Object.freeze([...DEFAULT_TWISTS, ...added].sort(byOrder));
  const parts = createFullEngineParts(twists, (options) => resolveTwists(twists, options));
  const engine: Engine = {
    twists,
    resolveOptions: (options = {}) => resolveWithParts(parts, options),
    createGame: (options = {}) => buildGame(parts, resolveWithParts(parts, options)),
    reduce: (state, action) => reduceWithParts(parts, state, action),
  };
  return engine as Engine<T>;
}
