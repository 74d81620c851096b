import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { isMeal } from '../../state/kinds';
import { foodOn, type View } from '../sight/view';
import { onLanes, type Lanes } from './lanes';

/** A snake's view, reduced to the lanes. */
export interface Road {
  lanes: Lanes;
  /** Tail first. */
  body: CellIndex[];
  /** The first move on which each cell can be entered. */
  opensAt: Int32Array;
  /** How many moves after the head enters a cell it can enter it again. */
  stay: number;
  meals: CellIndex[];
  isMealAt: Uint8Array;
}

export function toRoad(view: View, lanes: Lanes): Road {
  const { game, snake, body, goals } = view;
  const { spare, corner } = lanes;
  // A snake of two would have left its neck in time, but still can't turn back into it.
  const stay = Math.max(snake.length + snake.growth, 3);
  const opensAt = view.opensAt.slice();
  opensAt[view.head] = stay;
  if (spare !== OFF_BOARD) opensAt[corner] = Math.max(opensAt[corner]!, opensAt[spare]!);

  const meals = goals
    .filter((cell) => isMeal(game, foodOn(view, cell)))
    .map((cell) => onLanes(lanes, cell));
  const isMealAt = new Uint8Array(opensAt.length);
  for (const meal of meals) isMealAt[meal] = 1;

  const cells = body.map((cell) => onLanes(lanes, cell)).reverse();
  return { lanes, body: cells, opensAt, stay, meals, isMealAt };
}

/** Turns a route on the lanes into cells. It takes the stand-in to fetch food, or to miss it. */
export function toCells(view: View, { spare, corner }: Lanes, route: CellIndex[]): CellIndex[] {
  const isMealInSpare = isMeal(view.game, foodOn(view, spare));
  const isMealInCorner = isMeal(view.game, foodOn(view, corner));
  return route.map((cell, i) => {
    const takesSpare = i === route.length - 1 ? isMealInSpare : isMealInCorner;
    return cell === corner && takesSpare ? spare : cell;
  });
}
