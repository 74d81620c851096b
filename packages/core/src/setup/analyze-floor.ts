import { OFF_BOARD, neighbourIndex, toIndex, type CellIndex } from '../board/cell-index';
import { directions } from '../board/direction';
import type { GameState } from '../state/game-state';
import { addWork } from '../work/count-work';

/** How the walls divide the floor. */
export interface FloorAnalysis {
  /** Cells that no snake can reach. */
  unreachable: CellIndex[];
  /** Cells that can be reached, but lie on no loop and on no way between two loops. */
  deadEnds: CellIndex[];
  /** Whether there is any other floor. A perfect maze with narrow corridors has none. */
  hasLoops: boolean;
}

export function analyzeFloor({ options, walls, snakes }: GameState): FloorAnalysis {
  if (!walls.length) return { unreachable: [], deadEnds: [], hasLoops: true };
  const area = options.cols * options.rows;
  addWork(area * 3);
  const isWall = new Uint8Array(area);
  for (const wall of walls) isWall[toIndex(options, wall)] = 1;

  function openSides(index: CellIndex): CellIndex[] {
    const sides: CellIndex[] = [];
    for (const way of directions) {
      const side = neighbourIndex(options, index, way);
      if (side !== OFF_BOARD && !isWall[side]) sides.push(side);
    }
    return sides;
  }

  const reached = snakes.map(({ head }) => toIndex(options, head));
  const isReached = new Uint8Array(area);
  for (const head of reached) isReached[head] = 1;
  const ways = new Int8Array(area);
  const deadEnds: CellIndex[] = [];
  for (const index of reached) {
    const sides = openSides(index);
    ways[index] = sides.length;
    if (sides.length < 2) deadEnds.push(index);
    for (const side of sides) {
      if (!isReached[side]) reached.push(side);
      isReached[side] = 1;
    }
  }

  // Removing a dead end can turn the cell before it into a dead end.
  for (const index of deadEnds) {
    for (const side of openSides(index)) if (--ways[side]! === 1) deadEnds.push(side);
  }

  addWork(deadEnds.length * 24);
  const unreachable: CellIndex[] = [];
  for (let index = 0; index < area; index++)
    if (!isWall[index] && !isReached[index]) unreachable.push(index);
  return { unreachable, deadEnds, hasLoops: deadEnds.length < reached.length };
}
