import type { Move } from '../rules/move';
import type { GameState, PlacedFood } from '../state/game-state';

/** An extra rule, as the points of a tick at which it steps in. Each may change the draft. */
export interface Twist {
  /** Every snake has a move, which can still be redirected or doomed. */
  planned?(draft: GameState, moves: Move[]): void;
  /** The moves that kill are marked, and none has been made. */
  collided?(draft: GameState, moves: Move[]): void;
  /** The snakes have moved and eaten, and their bodies can still be changed. */
  moved?(draft: GameState, moves: Move[]): void;
  /** The snakes lie where they will stay. `before` is the state that the tick began with. */
  settled?(draft: GameState, moves: Move[], before: GameState): void;
  /** A new food has been put down, and can still be changed. */
  served?(draft: GameState, food: PlacedFood): void;
}

/** The multiples of `every` that the count of meals reached on this tick. */
export function mealsReached(draft: GameState, before: GameState, every: number): number[] {
  const reached: number[] = [];
  for (let meal = before.meals + 1; meal <= draft.meals; meal++) {
    if (meal % every === 0) reached.push(meal);
  }
  return reached;
}
