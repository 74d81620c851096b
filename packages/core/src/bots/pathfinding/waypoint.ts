import { offsetBetween, neighbour, type Cell } from '../../board/cell';
import { OFF_BOARD, toIndex, type CellIndex } from '../../board/cell-index';
import { directions } from '../../board/direction';
import type { GameState } from '../../state/game-state';
import { addWork } from '../../work/count-work';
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

/** A search around the walls covers the whole board, so bots share its result through this cache. */
const distanceCache = new WeakMap<Cell[], Map<string, Int32Array>>();
/** One result for the targets, and one for the destinations of pushed pieces. */
const CACHED_SEARCHES = 2;
/** The most cells that all bots together may search in a tick if each has its own places. */
const MAX_SEARCHED_CELLS = 250_000;

function searchWholeBoard({ options, walls }: GameState, starts: CellIndex[]): Int32Array {
  const opensAt = new Int32Array(options.cols * options.rows);
  addWork(opensAt.length / 2 + walls.length);
  for (const wall of walls) opensAt[toIndex(options, wall)] = NEVER;
  const { neighbours } = searchAreaAround(options, { x: 0, y: 0 }, Infinity);
  return distancesFrom(neighbours, opensAt, starts);
}

function distanceAroundWalls(game: GameState, places: Cell[]): DistanceFunction {
  const { options, walls } = game;
  addWork(2 * places.length);
  const starts = places.map((place) => toIndex(options, place));
  const key = starts.join();
  const cache = distanceCache.get(walls) ?? new Map<string, Int32Array>();
  const distances = cache.get(key) ?? searchWholeBoard(game, starts);
  cache.delete(key);
  distanceCache.set(walls, new Map([...cache, [key, distances] as const].slice(-CACHED_SEARCHES)));
  return (cell) => distances[toIndex(options, cell)]!;
}

/**
 * The last cell inside the search area on the way to the nearest of `places`, which are outside it.
 *
 * @param sharedPlaces The same list for every bot, for when a search for each is too expensive.
 */
export function findWaypoint(
  map: BoardMap,
  places: Cell[],
  sharedPlaces = () => places,
): CellIndex {
  const { game, snake, area, opensAt } = map;
  const mayBeBehindWall = game.walls.length > 0 && isStalled(game);
  const mustShare = game.options.cols * game.options.rows * game.snakes.length > MAX_SEARCHED_CELLS;
  const measure = mayBeBehindWall
    ? distanceAroundWalls(game, mustShare ? sharedPlaces() : places)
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
