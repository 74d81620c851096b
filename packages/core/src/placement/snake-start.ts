import { neighbour, type Cell, type BoardShape } from '../board/cell';
import { opposite, rotate, type Direction } from '../board/direction';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';
import { addWork } from '../work/count-work';

export interface SnakeStart {
  /** Head first. */
  cells: readonly Cell[];
  direction: Direction;
}

export interface StartRequest {
  player: number;
  length: number;
  direction: Direction | undefined;
  /** Free cells that the snake must not be placed on. */
  isReserved: (cell: Cell) => boolean;
}

/** Free cells ahead beyond this many don't make a start any better. */
export const FREE_CELLS_AHEAD = 3;

/** The penalty for each flaw of a start. One step from the ideal cell costs 1. */
const COSTS = { otherHeading: 1e3, missingBodyCell: 1e4, missingRoom: 1e5 };

/**
 * Finds a straight starting position for a snake whose cells aren't listed. Each snake gets its own
 * row, alternately on the left and the right, so that the layout is symmetric. Among walls, room
 * ahead matters most, then room for the body, and then the default direction and cell.
 */
export function findStart(state: GameState, request: StartRequest): SnakeStart | undefined {
  const { player, length, direction: wanted, isReserved } = request;
  const { cols, rows } = state.options;
  const shape: BoardShape = { cols, rows, wrap: false };
  const usual = wanted ?? (player % 2 ? 'left' : 'right');
  const inset = Math.max(Math.floor(cols / 4), Math.min(length, Math.floor(cols / 2)) - 1);
  const homeX = usual === 'left' ? cols - 1 - inset : inset;
  const homeY = Math.round(((player + 1) * (rows + 1)) / (state.snakes.length + 1)) - 1;

  function freeRun(from: Cell, direction: Direction, most: number): Cell[] {
    addWork(2);
    const run: Cell[] = [];
    let cell: Cell | undefined = from;
    while (cell && run.length < most && isFree(state, cell) && !isReserved(cell)) {
      run.push(cell);
      cell = neighbour(shape, cell, direction);
    }
    return run;
  }

  // On a small board, no start has more room than the ideal cell has on an empty board.
  const roomWanted = Math.min(FREE_CELLS_AHEAD, cols - 1 - inset);
  const bodyWanted = Math.min(length, FREE_CELLS_AHEAD, inset + 1);

  function costOfFlaws(head: Cell, direction: Direction): number {
    const room = freeRun(head, direction, roomWanted + 1).length - 1;
    if (room < 1) return Infinity;
    const body = freeRun(head, opposite(direction), bodyWanted).length;
    return (roomWanted - room) * COSTS.missingRoom + (bodyWanted - body) * COSTS.missingBodyCell;
  }

  let best: { head: Cell; direction: Direction } | undefined;
  let leastCost = Infinity;
  for (let turns = 0; turns < (wanted ? 1 : 4); turns++) {
    const direction = rotate(usual, turns);
    for (let y = 0; y < rows; y++) {
      addWork(cols / 8);
      const rowCost = Math.abs(y - homeY) + (turns ? COSTS.otherHeading : 0);
      for (let x = 0; x < cols && rowCost < leastCost; x++) {
        const placeCost = rowCost + Math.abs(x - homeX);
        if (placeCost >= leastCost) continue;
        const cost = placeCost + costOfFlaws({ x, y }, direction);
        if (cost < leastCost) [best, leastCost] = [{ head: { x, y }, direction }, cost];
      }
    }
  }
  return (
    best && {
      cells: freeRun(best.head, opposite(best.direction), length),
      direction: best.direction,
    }
  );
}
