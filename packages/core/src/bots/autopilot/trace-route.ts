import type { CellIndex } from '../../board/cell-index';
import { addWork } from '../../work/count-work';
import type { LaneMap } from './lane-map';

/**
 * Which of its two exits (0 or 1) to take at each junction, indexed by the junction's lower exit.
 */
export type JunctionChoices = Uint8Array;

export interface Route {
  /** From the first step to the meal. */
  steps: CellIndex[];
  /** The junctions on the route at which `choices` decided the exit. */
  forks: CellIndex[];
}

/**
 * Follows the junction choices to a meal, and fills `opensAt` with the board as it will be then.
 *
 * A choice applies only on the first visit to a junction, and only if both exits are open.
 * Otherwise the snake takes the exit that has been free for longer. Repeated visits therefore
 * alternate between the exits, so the snake can't loop for ever and miss part of the lanes.
 */
export function traceRoute(
  laneMap: LaneMap,
  choices: JunctionChoices,
  maxMoves: number,
  opensAt: Int32Array,
): Route | undefined {
  const { lanes, body, occupiedFor, isMealAt } = laneMap;
  const { exits } = lanes;
  const isLastMeal = body.length === lanes.size;
  const steps: CellIndex[] = [];
  const forks: CellIndex[] = [];
  addWork(opensAt.length / 8);
  opensAt.set(laneMap.opensAt);

  for (let move = 1, cell = body[body.length - 1]!; move <= maxMoves; move++) {
    const first = exits[cell * 2]!;
    const second = exits[cell * 2 + 1]!;
    if (
      first !== second &&
      Math.max(opensAt[first]!, opensAt[second]!) <= Math.min(move, occupiedFor)
    ) {
      forks.push(first);
      cell = choices[first] ? second : first;
    } else {
      cell = opensAt[second]! < opensAt[first]! ? second : first;
    }
    if (opensAt[cell]! > move) return;

    // Eating stops the tail, so food on the spare cell must wait until the tail has left the
    // corner.
    const eats = isMealAt[cell] && (opensAt[cell]! < move || isLastMeal);
    opensAt[cell] = move + occupiedFor;
    steps.push(cell);
    if (eats) return { steps, forks };
  }
}
