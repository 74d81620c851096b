// After a reversal or a jump through a portal, a player has no time to react to what is ahead. So
// the rules turn the head to an open side.
import { directionBetween, neighbour } from '../board/cell';
import { opposite, rotate, type Direction } from '../board/direction';
import { hasObstacle, usesFairPlay } from '../placement/fairness';
import { neckOf, swapEnds } from '../state/body';
import type { Draft } from '../state/draft';
import type { Snake } from '../state/game-state';
import { isWayOpen } from './collisions';

/** Prefers straight on, then right, then left, and any of those with nothing harmful on it first. */
function findOpenSide(draft: Draft, snake: Snake): Direction | undefined {
  const { state } = draft;
  const ahead = opposite(snake.back);
  const open = [ahead, rotate(ahead, 1), rotate(ahead, -1)].filter((way) =>
    isWayOpen(draft, snake, way),
  );
  return (
    open.find((way) => !hasObstacle(state, neighbour(state.options, snake.head, way))) ?? open[0]
  );
}

function wayToNeck({ state }: Draft, snake: Snake): Direction | undefined {
  const neck = neckOf(state, snake);
  return neck && directionBetween(state.options, snake.head, neck);
}

export function reverseSnake(draft: Draft, snake: Snake): void {
  swapEnds(snake);
  // The queued turns were meant for the other end.
  snake.turns = [];
  snake.back = wayToNeck(draft, snake) ?? snake.direction;
  snake.direction = findOpenSide(draft, snake) ?? opposite(snake.back);
}

export function steerAfterJumps(draft: Draft): void {
  for (const { snake, isRedirected, waits } of draft.plans) {
    if (!isRedirected || waits || snake.death || !usesFairPlay(draft.state)) continue;
    let side = findOpenSide(draft, snake);
    if (!side && wayToNeck(draft, snake) !== snake.back) {
      // After a jump the neck isn't behind the head, so the snake can also turn back.
      snake.back = opposite(snake.back);
      side = findOpenSide(draft, snake);
    }
    snake.direction = side ?? opposite(snake.back);
  }
}
