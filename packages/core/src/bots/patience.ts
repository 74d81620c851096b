// Caution alone can keep a game going for ever. So the longer nobody eats, the more a bot dares.
import type { GameState } from '../state/game-state';

export function ticksSinceMeal({ tick, lastMealTick }: GameState): number {
  return tick - lastMealTick;
}

function lapOf({ options }: GameState): number {
  return 2 * (options.cols + options.rows);
}

/** Whether there has been time to go right round the board. */
export function isRestless(game: GameState): boolean {
  return ticksSinceMeal(game) > lapOf(game);
}

/** Whether there has also been time for the longest snake to get out of the way, and to try again. */
export function isDesperate(game: GameState): boolean {
  const longest = Math.max(...game.snakes.map(({ length }) => length));
  return ticksSinceMeal(game) > 3 * (lapOf(game) + longest);
}
