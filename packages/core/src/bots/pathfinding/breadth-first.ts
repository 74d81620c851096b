import type { CellIndex } from '../../board/cell-index';
import { addWork } from '../../work/count-work';
import { NEVER, type BoardMap } from './board-map';

/** The steps of work that a search counts for each cell that it visits. */
const STEPS_PER_CELL = 2;

export interface SearchResult {
  /** A shortest route to a goal, from the first step to the goal itself. */
  route?: CellIndex[];
  /** How many cells the search visited. If there is no route, that is every reachable cell. */
  cellsReached: number;
}

/** A breadth-first search that enters a cell only if it will be free by that move. */
export function findShortestRoute(
  neighbours: Int32Array,
  opensAt: Int32Array,
  from: CellIndex,
  goals: CellIndex[],
): SearchResult {
  const isGoal = new Uint8Array(opensAt.length);
  for (const goal of goals) isGoal[goal] = 1;
  const cameFrom = new Int32Array(opensAt.length).fill(-1);
  cameFrom[from] = from;

  const queue = [from];
  for (let move = 1, next = 0; next < queue.length; move++) {
    for (const end = queue.length; next < end; next++) {
      const cell = queue[next]!;
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const to = neighbours[side]!;
        if (cameFrom[to]! >= 0 || opensAt[to]! > move) continue;
        cameFrom[to] = cell;
        queue.push(to);
        if (!isGoal[to]) continue;

        addWork(STEPS_PER_CELL * queue.length);
        const route: CellIndex[] = [];
        for (let at = to; at !== from; at = cameFrom[at]!) route.push(at);
        return { route: route.reverse(), cellsReached: queue.length };
      }
    }
  }
  addWork(STEPS_PER_CELL * queue.length);
  return { cellsReached: queue.length };
}

/** A shortest route from the head to the nearest goal. */
export function findRouteToGoal({
  neighbours,
  opensAt,
  head,
  goals,
}: BoardMap): CellIndex[] | undefined {
  return goals.length ? findShortestRoute(neighbours, opensAt, head, goals).route : undefined;
}

/** The distance from each cell to the nearest start, going around permanent obstacles. */
export function distancesFrom(
  neighbours: Int32Array,
  opensAt: Int32Array,
  starts: CellIndex[],
): Int32Array {
  const distances = new Int32Array(opensAt.length).fill(NEVER);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const cell of queue) {
    for (let side = cell * 4; side < cell * 4 + 4; side++) {
      const to = neighbours[side]!;
      if (distances[to] !== NEVER || opensAt[to] === NEVER) continue;
      distances[to] = distances[cell]! + 1;
      queue.push(to);
    }
  }
  addWork(STEPS_PER_CELL * queue.length);
  return distances;
}

/** The item with the highest score. The first one wins a tie. */
export function maxBy<T>(items: T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}
