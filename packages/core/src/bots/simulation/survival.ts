import { neighbour, type Cell } from '../../board/cell';
import type { Direction } from '../../board/direction';
import type { GameState, Snake } from '../../state/game-state';
import { isFree } from '../../state/grid';
import { legalDirections } from '../bot';
import type { Simulator } from './simulator';

/** The search may simulate this many moves for each move of depth. */
const TRIES_PER_MOVE = 5;
const MAX_ROOM_AHEAD = 4;

/** Directions with the most free cells ahead come first, so that the search rarely backtracks. */
function roomiestFirst(state: GameState, snake: Snake): Direction[] {
  const roomAhead = (way: Direction): number => {
    let room = 0;
    let cell: Cell | undefined = neighbour(state.options, snake.head, way);
    for (; room < MAX_ROOM_AHEAD && isFree(state, cell); room++)
      cell = neighbour(state.options, cell!, way);
    return room;
  };
  return legalDirections(snake).sort((a, b) => roomAhead(b) - roomAhead(a));
}

/**
 * How many moves, up to `depth`, the snake can survive if it starts in the direction `first`. If the
 * budget runs out before the search finds a limit, the answer is `depth`.
 */
export function movesSurvived(
  simulator: Simulator,
  start: GameState,
  first: Direction | undefined,
  depth: number,
): number {
  let tries = TRIES_PER_MOVE * depth;
  let most = 0;

  function explore(state: GameState, moves: number, ways?: Direction[]): void {
    most = state.status === 'won' ? depth : Math.max(most, moves);
    for (const way of ways ?? roomiestFirst(state, state.snakes[simulator.player]!)) {
      if (most >= depth || tries-- <= 0) return;
      const next = simulator.move(state, way);
      if (next === 'unknown') most = depth;
      else if (typeof next === 'object') explore(next, moves + 1);
    }
  }
  explore(start, 0, first && [first]);
  return most;
}
