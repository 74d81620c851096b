import { opposite, type Direction } from '../board/direction';
import type { Snake } from '../state/game-state';

/** Enough for a U-turn and one more. A longer queue would steer long after the keys were pressed. */
const MAX_QUEUED_TURNS = 3;

export function facesNeck(snake: Snake, direction: Direction): boolean {
  return snake.length > 1 && direction === snake.back;
}

/** The queue of turns with this one added. It is the same array if the turn is ignored. */
export function queueTurn(snake: Snake, direction: Direction): Direction[] {
  const { turns } = snake;
  const kept = turns.at(-1) === opposite(direction) ? turns.slice(0, -1) : turns;
  if (direction === (kept.at(-1) ?? snake.direction)) return kept;
  const isDropped = kept.length ? kept.length === MAX_QUEUED_TURNS : facesNeck(snake, direction);
  return isDropped ? turns : [...kept, direction];
}

/** Applies the next turn in the queue. */
export function takeQueuedTurn(snake: Snake): void {
  const turn = snake.turns[0];
  if (!turn) return;
  snake.turns = snake.turns.slice(1);
  // The turn before it may have been blocked, which leaves the neck where it was.
  if (!facesNeck(snake, turn)) snake.direction = turn;
}
