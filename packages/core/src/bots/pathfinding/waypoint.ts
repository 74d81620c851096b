import { offsetBetween, neighbour, type Cell } from '../../board/cell';
import { OFF_BOARD, toIndex, type CellIndex } from '../../board/cell-index';
import { directions } from '../../board/direction';
import type { GameState } from '../../state/game-state';
import { isStalled } from '../stalling';
import { searchAreaAround, toAreaIndex } from './search-area';
import { maxBy, distancesFrom } from './breadth-first';
import { NEVER, type BoardMap } from './board-map';

type DistanceFunction = (cell: Cell) => number;

function straightLineDistance({ game, snake }: BoardMap, places: Cell[]): DistanceFunction {
  const squared = (a: Cell, b: Cell): number => {
    const { x, y } = offsetBetween(game.options, a, b);
    return x * x + y * y;
  };
  const nearest = maxBy(places, (place) => -squared(snake.head, place))!;
  return (cell) => squared(cell, nearest);
}

/** This search covers the whole board, so all bots share its result until the places change. */
const distanceCache = new WeakMap<Cell[], { key: string; distances: Int32Array }>();

function distanceAroundWalls({ options, walls }: GameState, places: Cell[]): DistanceFunction {
  const starts = places.map((place) => toIndex(options, place));
  const key = starts.join();
  if (distanceCache.get(walls)?.key !== key) {
    const opensAt = new Int32Array(options.cols * options.rows);
    for (const wall of walls) opensAt[toIndex(options, wall)] = NEVER;
    const { neighbours } = searchAreaAround(options, places[0]!, Infinity);
    distanceCache.set(walls, { key, distances: distancesFrom(neighbours, opensAt, starts) });
  }
  const { distances } = distanceCache.get(walls)!;
  return (cell) => distances[toIndex(options, cell)]!;
}

/**
 * The last cell inside the search area on the way to the nearest of `places`, which are outside it.
 */
export function findWaypoint(map: BoardMap, places: Cell[]): CellIndex {
  const { game, snake, area, opensAt } = map;
  const mayBeBehindWall = game.walls.length > 0 && isStalled(game);
  const measure = mayBeBehindWall
    ? distanceAroundWalls(game, places)
    : straightLineDistance(map, places);

  let last = map.head;
  for (let cell = snake.head; ;) {
    const neighbours = directions.flatMap((way) => neighbour(game.options, cell, way) ?? []);
    const next = maxBy(neighbours, (side) => -measure(side))!;
    const index = toAreaIndex(area, next);
    if (index === OFF_BOARD || measure(next) >= measure(cell)) return last;
    if (!opensAt[index]) last = index;
    cell = next;
  }
}
