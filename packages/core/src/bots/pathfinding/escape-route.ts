import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { hasTrait, isMeal, rewardOf } from '../../state/kinds';
import { addWork } from '../../work/count-work';
import { toAreaIndex, openBorderCells } from './search-area';
import { findShortestRoute, type SearchResult } from './breadth-first';
import { foodOn, NEVER, type BoardMap } from './board-map';

/** The snake and the board, as they will be at the end of a route. */
export interface SnakeAfterRoute extends Pick<BoardMap, 'body' | 'opensAt'> {
  /** The number of moves for which the tail will stay where it is. */
  growth: number;
  /** True if the snake has won, or is too short to collide with itself. */
  needsNoEscape: boolean;
}

/** Where the head ends up after a step: on that cell, or on the other food of a portal pair. */
export function landingCell(map: BoardMap, step: CellIndex): CellIndex {
  const entered = foodOn(map, step);
  if (!entered?.pair) return step;
  const ends = map.game.foods.filter(({ food }) => food.pair === entered.pair);
  const cells = ends.map(({ food }) => toAreaIndex(map.area, food));
  return cells.find((end) => end !== step && end !== OFF_BOARD) ?? step;
}

export function snakeAfterRoute(map: BoardMap, route: CellIndex[]): SnakeAfterRoute {
  const { game, snake } = map;
  const last = route.at(-1)!;
  const food = foodOn(map, last);
  const eats = isMeal(game, food);

  const grownOnTheWay = Math.min(snake.growth, route.length - 1);
  const pendingGrowth = snake.growth - grownOnTheWay + rewardOf(game, food, 'growth');
  const length = snake.length + grownOnTheWay + Math.min(pendingGrowth, 1);
  const growth = hasTrait(game, 'keepsTail') ? NEVER : Math.max(pendingGrowth - 1, 0);
  const wins =
    (eats && snake.eaten + 1 === game.options.goal) ||
    length >= snake.length + game.freeCells + game.foods.length;

  const newCells = [...route.slice(0, -1), landingCell(map, last)].reverse();
  const body = newCells.concat(map.body).slice(0, length);
  if (eats && hasTrait(game, 'reverses')) body.reverse();

  addWork(128 + map.opensAt.length / 2 + body.length);
  const opensAt = map.opensAt.slice();
  for (let cell = 0; cell < opensAt.length; cell++) {
    if (opensAt[cell] !== NEVER) opensAt[cell]! -= route.length;
  }
  body.forEach((cell, i) => {
    // A snake can't turn back into its neck, even if the tail is leaving that cell.
    if (cell !== OFF_BOARD) opensAt[cell] = Math.max(length - i + growth, i === 1 ? 2 : 0);
  });
  return { body, opensAt, growth, needsNoEscape: wins || length === 1 };
}

/**
 * Checks that the snake isn't trapped at the end of `route`, by searching from there for its own
 * tail or the edge of the search area. A snake that can reach its tail can follow it for ever. The
 * returned route is empty if no escape is needed.
 */
export function findEscapeAfter(map: BoardMap, route: CellIndex[]): SearchResult {
  const { body, opensAt, needsNoEscape } = snakeAfterRoute(map, route);
  if (needsNoEscape || body[0] === OFF_BOARD) return { route: [], cellsReached: 0 };
  const trail = body.filter((cell) => cell !== OFF_BOARD);
  return findShortestRoute(
    map.neighbours,
    opensAt,
    body[0]!,
    trail.concat(openBorderCells(map.area)),
  );
}
