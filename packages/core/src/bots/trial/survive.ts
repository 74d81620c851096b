import { neighbour, type Cell } from '../../board/cell';
import type { Direction } from '../../board/direction';
import type { GameState, Snake } from '../../state/game-state';
import { isFree } from '../../state/grid';
import { waysOf } from '../bot';
import type { Trial } from './trial';

/** A search may try this many moves for each one that it needs. */
const TRIES_PER_MOVE = 5;
const LOOK = 4;

/** A depth-first search that sets out towards open ground seldom has to turn back. */
function roomiestFirst(state: GameState, snake: Snake): Direction[] {
  const roomAhead = (way: Direction): number => {
    let room = 0;
    let cell: Cell | undefined = neighbour(state.options, snake.head, way);
    for (; room < LOOK && isFree(state, cell); room++) cell = neighbour(state.options, cell!, way);
    return room;
  };
  return waysOf(snake).sort((a, b) => roomAhead(b) - roomAhead(a));
}

/** The most moves, up to `depth`, that the snake is found to live through if it begins this way. */
export function movesSurvived(
  trial: Trial,
  start: GameState,
  first: Direction | undefined,
  depth: number,
): number {
  let tries = Math.max(Math.min(TRIES_PER_MOVE * depth, trial.effort), depth);
  let most = 0;

  function explore(state: GameState, moves: number, ways?: Direction[]): void {
    most = state.status === 'won' ? depth : Math.max(most, moves);
    for (const way of ways ?? roomiestFirst(state, state.snakes[trial.player]!)) {
      if (most >= depth || tries-- <= 0) return;
      const next = trial.after(state, way);
      if (next) explore(next, moves + 1);
    }
  }
  explore(start, 0, first && [first]);
  return most;
}
