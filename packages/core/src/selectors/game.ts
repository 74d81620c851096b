import type { GameEvent } from '../entities/events';
import type { GameState } from '../state/game-state';
import { nextTickMs } from '../state/time';
import type { FoodKindOf } from '../twist-api/twist';

/**
 * The time until the next tick, in milliseconds.
 *
 * @example
 * setTimeout(() => dispatch({ type: 'tick' }), selectTickMs(state));
 */
export function selectTickMs(state: GameState): number {
  return nextTickMs(state);
}

/**
 * The game time so far, in milliseconds: the lengths of the ticks played, added up.
 *
 * @example
 * const secondsLeft = (60_000 - selectTimeMs(state)) / 1000;
 */
export function selectTimeMs(state: GameState): number {
  return state.timeMs;
}

/**
 * What the last tick caused. Other actions leave it as it is.
 *
 * @example
 * if (selectEvents(state).some((event) => event.type === 'eat')) crunch();
 */
export function selectEvents<T = unknown>(state: GameState<T>): GameEvent<FoodKindOf<T>>[] {
  return state.events as GameEvent<FoodKindOf<T>>[];
}

/**
 * Whether the status is `'over'` or `'won'`. It takes anything that has a `status`.
 *
 * @example
 * while (!selectHasEnded(state)) state = reduce(state, { type: 'tick' });
 */
export function selectHasEnded({ status }: Pick<GameState, 'status'>): boolean {
  return status === 'over' || status === 'won';
}

/**
 * The winning player, or `null` during play, after a draw, or after a lone snake's death.
 *
 * @example
 * const isDraw = state.status === 'over' && selectWinner(state) === null;
 */
export function selectWinner(state: GameState): number | null {
  return state.winner;
}
