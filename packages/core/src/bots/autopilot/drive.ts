import type { CellIndex } from '../../board/cell-index';
import type { Road } from './road';

/** Which of its two exits (0 or 1) to take at each junction. A junction goes by its lower exit. */
export type Signs = Uint8Array;

export interface Route {
  /** From the first step to the meal. */
  steps: CellIndex[];
  /** The junctions at which a sign made the choice. */
  forks: CellIndex[];
}

/**
 * Follows the signs to a meal, and leaves in `opensAt` the board as it will be by then.
 *
 * A sign counts only on the first visit, and only if both exits are open. Otherwise the snake takes
 * the exit that has waited longer. A junction that it keeps coming back to therefore sends it each
 * way in turn, so whatever the signs say, it can't circle for ever and miss a part of the lanes.
 */
export function drive(
  road: Road,
  signs: Signs,
  mostMoves: number,
  opensAt: Int32Array,
): Route | undefined {
  const { lanes, body, stay, isMealAt } = road;
  const { exits } = lanes;
  const isLastMeal = body.length === lanes.size;
  const steps: CellIndex[] = [];
  const forks: CellIndex[] = [];
  opensAt.set(road.opensAt);

  for (let move = 1, cell = body[body.length - 1]!; move <= mostMoves; move++) {
    const first = exits[cell * 2]!;
    const second = exits[cell * 2 + 1]!;
    if (first !== second && Math.max(opensAt[first]!, opensAt[second]!) <= Math.min(move, stay)) {
      forks.push(first);
      cell = signs[first] ? second : first;
    } else {
      cell = opensAt[second]! < opensAt[first]! ? second : first;
    }
    if (opensAt[cell]! > move) return;

    // A meal holds the tail still, so it must wait while the tail is on the cell it stands in for.
    const eats = isMealAt[cell] && (opensAt[cell]! < move || isLastMeal);
    opensAt[cell] = move + stay;
    steps.push(cell);
    if (eats) return { steps, forks };
  }
}
