import type { CellIndex } from '../../board/cell-index';
import type { View } from './survey';

export interface Found {
  /** A shortest way to a goal, from the first step to the goal itself. */
  route?: CellIndex[];
  /** How many cells the search came to. With no route, that is all there are within reach. */
  room: number;
}

/** Searches breadth first, entering each cell only if it will have opened by then. */
export function search(
  sides: Int32Array,
  opensAt: Int32Array,
  from: CellIndex,
  goals: CellIndex[],
): Found {
  const isGoal = new Uint8Array(opensAt.length);
  for (const goal of goals) isGoal[goal] = 1;
  const cameFrom = new Int32Array(opensAt.length).fill(-1);
  cameFrom[from] = from;

  const queue = [from];
  for (let move = 1, next = 0; next < queue.length; move++) {
    for (const end = queue.length; next < end; next++) {
      const cell = queue[next]!;
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const to = sides[side]!;
        if (cameFrom[to]! >= 0 || opensAt[to]! > move) continue;
        cameFrom[to] = cell;
        queue.push(to);
        if (!isGoal[to]) continue;

        const route: CellIndex[] = [];
        for (let at = to; at !== from; at = cameFrom[at]!) route.push(at);
        return { route: route.reverse(), room: queue.length };
      }
    }
  }
  return { room: queue.length };
}

/** A shortest way to the nearest thing that the snake wants. */
export function findFood({ sides, opensAt, head, edible }: View): CellIndex[] | undefined {
  return edible.length ? search(sides, opensAt, head, edible).route : undefined;
}
