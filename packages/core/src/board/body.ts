/*
 * A body is a linked list inside the grid. Each of its cells holds the XOR of the spots on either
 * side of it, so knowing one side gives the other. Both ends can change in constant time, the list
 * reads the same from either end, and linked cells needn't touch (wrap, portals).
 */
import type { GameState, Snake } from '../state/game-state';
import { NOWHERE, type Spot } from './geometry';
import { BODY, CONTENT_BITS, FREE, read, write } from './grid';

// Spots are stored plus one, so that NOWHERE is 0 and drops out of the XOR.
function link(spot: Spot): number {
  return (spot + 1) << CONTENT_BITS;
}

/** The body cell beyond `spot`, coming from `from`. Leave `from` out at the head or the tail. */
export function follow(game: GameState, spot: Spot, from: Spot = NOWHERE): Spot {
  return ((read(game, spot) ^ link(from)) >> CONTENT_BITS) - 1;
}

/** Every spot of a snake, head first. */
export function bodyOf(game: GameState, snake: Snake): Spot[] {
  const spots = snake.length ? [snake.head] : [];
  for (let i = 1; i < snake.length; i++) spots.push(follow(game, spots[i - 1]!, spots[i - 2]));
  return spots;
}

export function addHead(draft: GameState, snake: Snake, spot: Spot): void {
  const neck = snake.length++ ? snake.head : NOWHERE;
  if (neck === NOWHERE) snake.tail = spot;
  else write(draft, neck, read(draft, neck) ^ link(spot));
  write(draft, spot, (BODY + snake.player) | link(neck));
  snake.head = spot;
}

export function cutTail(draft: GameState, snake: Snake, cells: number): void {
  for (let i = 0; i < cells; i++) {
    const { tail } = snake;
    const next = follow(draft, tail);
    write(draft, tail, FREE);
    if (!--snake.length) return;
    write(draft, next, read(draft, next) ^ link(tail));
    snake.tail = next;
  }
}
