// A careful bot could keep a game going for ever, so bots take more risks the longer nobody eats.
import type { GameState } from '../state/game-state';

export function ticksSinceMeal({ tick, lastMealTick }: GameState): number {
  return tick - lastMealTick;
}

function perimeterOf({ options }: GameState): number {
  return 2 * (options.cols + options.rows);
}

/** How many times a snake could have gone around the board since the last meal. */
export function lapsSinceMeal(game: GameState): number {
  return Math.floor(ticksSinceMeal(game) / perimeterOf(game));
}

/** True if nobody has eaten for as long as it takes to go once around the board. */
export function isStalled(game: GameState): boolean {
  return ticksSinceMeal(game) > perimeterOf(game);
}

/**
 * True if nobody has eaten for three times as long, plus time for the longest snake to move away.
 */
export function isLongStalled(game: GameState): boolean {
  const longest = Math.max(...game.snakes.map(({ length }) => length));
  return ticksSinceMeal(game) > 3 * (perimeterOf(game) + longest);
}
