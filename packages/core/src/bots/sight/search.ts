import type { CellIndex } from '../../board/cell-index';
import { NEVER, type View } from './view';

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

/** A shortest way to the nearest goal. */
export function findFood({ sides, opensAt, head, goals }: View): CellIndex[] | undefined {
  return goals.length ? search(sides, opensAt, head, goals).route : undefined;
}

/** How many steps each cell is from the nearest start, round what never opens. */
export function distancesFrom(
  sides: Int32Array,
  opensAt: Int32Array,
  starts: CellIndex[],
): Int32Array {
  const distances = new Int32Array(opensAt.length).fill(NEVER);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const cell of queue) {
    for (let side = cell * 4; side < cell * 4 + 4; side++) {
      const to = sides[side]!;
      if (distances[to] !== NEVER || opensAt[to] === NEVER) continue;
      distances[to] = distances[cell]! + 1;
      queue.push(to);
    }
  }
  return distances;
}

/** The item with the highest score, and the first of those. */
export function best<T>(items: T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}
