import type { CellIndex } from '../../board/cell-index';
import { addWork } from '../../work/count-work';
import type { LaneMap } from './lane-map';

/** Reusable arrays for `meanDistanceToFreeCells`, which runs hundreds of times for each meal. */
export interface DistanceBuffers {
  /** The first move on which the head could enter each cell, or 0 if it hasn't been reached. */
  arrival: Int32Array;
  queue: Int32Array;
}

/** A value in `arrival`: the head could be next to the cell, but the body is still on it. */
const WAITING = -1;

export function createDistanceBuffers({ opensAt }: LaneMap): DistanceBuffers {
  return { arrival: new Int32Array(opensAt.length), queue: new Int32Array(opensAt.length + 1) };
}

/**
 * The expected distance to the next food after these steps: the mean distance along the lanes from
 * the head to a free cell, including any wait for the tail to pass. Returns `Infinity` as soon as
 * the mean is certain to exceed `limit`.
 */
export function meanDistanceToFreeCells(
  { lanes, body }: LaneMap,
  steps: CellIndex[],
  opensAt: Int32Array,
  { arrival, queue }: DistanceBuffers,
  limit = Infinity,
): number {
  const { exits } = lanes;
  // The tail stands still on the last step, which is a meal.
  const tailMoves = Math.max(steps.length - 1, 0);
  const trailLength = body.length + steps.length;
  const freeCells = lanes.size - (trailLength - tailMoves);
  let unreached = freeCells;
  let total = 0;

  addWork(lanes.size / 4);
  arrival.fill(0);
  queue[0] = steps.at(-1) ?? body.at(-1)!;
  for (let move = 1, next = 0, queued = 1; unreached > 0; move++) {
    total += unreached;
    if (total > limit * freeCells) return Infinity;
    const end = queued;

    const passed = tailMoves + move - 1;
    if (passed < trailLength) {
      const vacated = passed < body.length ? body[passed]! : steps[passed - body.length]!;
      if (arrival[vacated] === WAITING) {
        arrival[vacated] = move;
        queue[queued++] = vacated;
      }
    } else if (next === end) break;

    for (; next < end; next++) {
      const first = exits[queue[next]! * 2]!;
      const second = exits[queue[next]! * 2 + 1]!;
      // Both exits of a junction are marked together, by the entry that reaches it first.
      for (let cell = first; !arrival[cell]; cell = second) {
        const opens = opensAt[cell]! - tailMoves;
        if (opens > move) {
          arrival[cell] = WAITING;
        } else {
          arrival[cell] = move;
          queue[queued++] = cell;
        }
        if (opens <= 0) unreached--;
      }
    }
  }
  return freeCells > 0 ? total / freeCells : 0;
}
