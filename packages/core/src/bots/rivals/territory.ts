import type { CellIndex } from '../../board/cell-index';
import type { Snake } from '../../state/game-state';
import { landing } from '../sight/escape';
import { indexIn } from '../sight/frame';
import { openSteps, type View } from '../sight/view';

export interface Territory {
  /** Cells that this snake reaches first, and those that another does. */
  mine: number;
  theirs: number;
  /** Moves to the nearest food among its own cells, this step included. */
  movesToFood: number;
}

const MINE = 1;
const THEIRS = 2;

/** Races all heads over the board, after one step of our own and any step of the others. */
export function territoryAfter(view: View, step: CellIndex, others: Snake[]): Territory {
  const { snake, frame, sides, opensAt, goals } = view;
  const owner = new Uint8Array(opensAt.length);
  const isGoal = new Uint8Array(opensAt.length);
  for (const cell of goals) isGoal[cell] = 1;

  const queue: CellIndex[] = [];
  const claim = (cell: CellIndex, side: number): void => {
    if (owner[cell]) return;
    owner[cell] = side;
    queue.push(cell);
  };
  // Whoever is earlier in the queue wins each tie, so those who would win a meeting go first.
  const claimSteps = (snakes: Snake[]): void =>
    snakes
      .flatMap(({ head }) => openSteps(view, indexIn(frame, head)))
      .forEach((cell) => claim(cell, THEIRS));
  const start = landing(view, step);
  owner[start] = MINE;
  claimSteps(others.filter(({ length }) => length >= snake.length));
  queue.push(start);
  claimSteps(others);

  let mine = 0;
  let movesToFood = Infinity;
  for (let move = 1, next = 0; next < queue.length; move++) {
    for (const end = queue.length; next < end; next++) {
      const cell = queue[next]!;
      if (owner[cell] === MINE) {
        mine++;
        if (isGoal[cell]) movesToFood = Math.min(movesToFood, move);
      }
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        if (opensAt[sides[side]!]! <= move + 1) claim(sides[side]!, owner[cell]!);
      }
    }
  }
  return { mine, theirs: queue.length - mine, movesToFood };
}
