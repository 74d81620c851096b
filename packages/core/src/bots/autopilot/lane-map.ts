import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { isMeal } from '../../state/kinds';
import { foodOn, type BoardMap } from '../pathfinding/board-map';
import { toLaneCell, type Lanes } from './lanes';

/** The part of a `BoardMap` that planning on the lanes needs. */
export interface LaneMap {
  lanes: Lanes;
  /** Tail first. */
  body: CellIndex[];
  /** The first move on which each cell can be entered. */
  opensAt: Int32Array;
  /** How many moves after the head enters a cell it can enter it again. */
  occupiedFor: number;
  meals: CellIndex[];
  isMealAt: Uint8Array;
}

export function toLaneMap(map: BoardMap, lanes: Lanes): LaneMap {
  const { game, snake, body, goals } = map;
  const { spare, corner } = lanes;
  // A snake of length 2 would have left its neck in time, but still can't turn back into it.
  const occupiedFor = Math.max(snake.length + snake.growth, 3);
  const opensAt = map.opensAt.slice();
  opensAt[map.head] = occupiedFor;
  if (spare !== OFF_BOARD) opensAt[corner] = Math.max(opensAt[corner]!, opensAt[spare]!);

  const meals = goals
    .filter((cell) => isMeal(game, foodOn(map, cell)))
    .map((cell) => toLaneCell(lanes, cell));
  const isMealAt = new Uint8Array(opensAt.length);
  for (const meal of meals) isMealAt[meal] = 1;

  const cells = body.map((cell) => toLaneCell(lanes, cell)).reverse();
  return { lanes, body: cells, opensAt, occupiedFor, meals, isMealAt };
}

/**
 * Replaces the corner with the spare cell where that reaches a meal, or avoids an unplanned one.
 */
export function laneRouteToCells(
  map: BoardMap,
  { spare, corner }: Lanes,
  route: CellIndex[],
): CellIndex[] {
  const isMealInSpare = isMeal(map.game, foodOn(map, spare));
  const isMealInCorner = isMeal(map.game, foodOn(map, corner));
  return route.map((cell, i) => {
    const takesSpare = i === route.length - 1 ? isMealInSpare : isMealInCorner;
    return cell === corner && takesSpare ? spare : cell;
  });
}
