import { DEFAULT_TWISTS } from '../twists/default-twists';
import type { GameOptions, ResolvedOptions } from '../options/options';
import { resolveAmong } from '../options/resolve-options';
import type { GameState } from '../state/game-state';
import type { Twist, TwistNameOf } from '../twist-api/twist';
import { checkTwists } from './check-twists';
import { buildGame, LATEST_VERSION, reduceAmong, type Action } from './reduce';

/** The rules, with the code of some more twists. Its functions need no `this`. */
export interface Engine<out T = unknown> {
  /** Every twist that it knows, the built-in ones included, in the order in which they run. */
  readonly twists: readonly Twist[];
  /** As the `resolveOptions` of `@snake/core`. */
  resolveOptions(options?: GameOptions<TwistNameOf<T>>): ResolvedOptions<TwistNameOf<T>>;
  /** As the `createGame` of `@snake/core`. */
  createGame(options?: GameOptions<TwistNameOf<T>>): GameState<T>;
  /** As the `reduce` of `@snake/core`. What a twist throws passes through it. */
  reduce(state: GameState, action: Action): GameState<T>;
}

/** Not by locale, which would let two machines run the same twists in different orders. */
function byOrder(a: Twist, b: Twist): number {
  return (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1);
}

/**
 * An engine that knows these twists, besides the built-in ones. A malformed twist, or a name that is
 * taken, throws a `SnakeError`.
 *
 * @example
 * const engine = createEngine([combo, crates]);
 * const state = engine.createGame({ twists: ['portal', 'acme/combo'] });
 */
export function createEngine<T extends Twist = never>(added: readonly T[]): Engine<T> {
  checkTwists(added, DEFAULT_TWISTS);
  const twists = Object.freeze([...DEFAULT_TWISTS, ...added].sort(byOrder));
  const engine: Engine = {
    twists,
    resolveOptions: (options = {}) => resolveAmong(twists, options),
    createGame: (options = {}) => buildGame(twists, resolveAmong(twists, options), LATEST_VERSION),
    reduce: (state, action) => reduceAmong(twists, state, action),
  };
  return engine as Engine<T>;
}
