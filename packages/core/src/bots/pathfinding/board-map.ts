import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { directions, type Direction } from '../../board/direction';
import { foodAt } from '../../state/foods';
import type { GameState, Snake } from '../../state/game-state';
import type { Food } from '../../entities/entities';
import { legalDirections } from '../bot';
import { neighboursOf, toBoardCell, type SearchArea } from './search-area';

/** The `opensAt` of a cell that is blocked permanently, and the distance to an unreachable cell. */
export const NEVER = 2 ** 30;

/** The board from one snake's point of view, in flat arrays for fast searching. */
export interface BoardMap {
  game: GameState;
  snake: Snake;
  area: SearchArea;
  /** Like `area.neighbours`, but with redirected moves followed and deadly moves removed. */
  neighbours: Int32Array;
  head: CellIndex;
  /** Head first. A segment outside the search area is `NOWHERE`. */
  body: CellIndex[];
  /** The first move, counted from 1, on which each cell can be entered. A free cell has 0. */
  opensAt: Int32Array;
  /** The cells to go to: food that may be eaten now, and pieces that lead to food. */
  goals: CellIndex[];
}

export function foodOn({ game, area }: BoardMap, cell: CellIndex): Food<string> | undefined {
  return cell === OFF_BOARD ? undefined : foodAt(game, toBoardCell(area, cell))?.food;
}

/** The cells that a head can enter on this tick. */
export function openSteps({ neighbours, opensAt }: BoardMap, head: CellIndex): CellIndex[] {
  return neighboursOf(neighbours, head).filter((cell) => opensAt[cell]! <= 1);
}

/** A copy of the map in which these cells can't be entered on this tick. */
export function withBlockedSteps(map: BoardMap, steps: CellIndex[]): BoardMap {
  const opensAt = map.opensAt.slice();
  for (const step of steps) opensAt[step] = 2;
  return { ...map, opensAt };
}

/**
 * The cell that a direction leads to, or the head's own cell if the move is off the board or
 * deadly.
 */
export function directionToStep({ neighbours, head }: BoardMap, way: Direction): CellIndex {
  return neighbours[head * 4 + directions.indexOf(way)]!;
}

export function stepToDirection(map: BoardMap, step: CellIndex | undefined): Direction | undefined {
  return legalDirections(map.snake).find((way) => directionToStep(map, way) === step);
}
