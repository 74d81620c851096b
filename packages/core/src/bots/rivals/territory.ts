import type { CellIndex } from '../../board/cell-index';
import type { Snake } from '../../state/game-state';
import { addWork } from '../../work/count-work';
import { landingCell } from '../pathfinding/escape-route';
import { toAreaIndex } from '../pathfinding/search-area';
import { openSteps, type BoardMap } from '../pathfinding/board-map';

export interface Territory {
  /** How many cells this snake can reach first, and how many another snake can. */
  mine: number;
  theirs: number;
  /** Moves to the nearest food among its own cells, this step included. */
  movesToFood: number;
}

const MINE = 1;
const THEIRS = 2;

/** Splits the board by who reaches each cell first, after our `step` and any step of the others. */
export function territoryAfter(map: BoardMap, step: CellIndex, others: Snake[]): Territory {
  const { snake, area, neighbours, opensAt, goals } = map;
  const owner = new Uint8Array(opensAt.length);
  const isGoal = new Uint8Array(opensAt.length);
  for (const cell of goals) isGoal[cell] = 1;

  const queue: CellIndex[] = [];
  const claim = (cell: CellIndex, side: number): void => {
    if (owner[cell]) return;
    owner[cell] = side;
    queue.push(cell);
  };
  // The earlier entry in the queue wins a tie, so snakes that would win a collision go first.
  const claimSteps = (snakes: Snake[]): void =>
    snakes
      .flatMap(({ head }) => openSteps(map, toAreaIndex(area, head)))
      .forEach((cell) => claim(cell, THEIRS));
  const start = landingCell(map, step);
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
        if (opensAt[neighbours[side]!]! <= move + 1) claim(neighbours[side]!, owner[cell]!);
      }
    }
  }
  addWork(4 * queue.length);
  return { mine, theirs: queue.length - mine, movesToFood };
}
