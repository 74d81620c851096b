import type { CellIndex } from '../../../board/cell-index';
import { REACTION_STEPS } from '../../../placement/fairness';
import { distance } from '../../../board/cell';
import type { GameState } from '../../../state/game-state';
import { hasTrait, hasWrongFood } from '../../../state/kinds';
import { landingCell, snakeAfterRoute } from '../../pathfinding/escape-route';
import { toBoardCell } from '../../pathfinding/search-area';
import type { BoardMap } from '../../pathfinding/board-map';
import { findClearLoop, findLoop } from './loop';

/** Routes split near the head, so only this many of a loop's first cells are tested in pairs. */
const PAIRED_CELLS = 4;

export function growsByOneAtMost({ options: { food } }: GameState): boolean {
  return [food, ...(food.varieties ?? [])].every(({ growth = 0 }) => growth <= 1);
}

/** True if a meal only adds at most one cell, and doesn't move the head. */
export function areMealsPlain({ game }: BoardMap): boolean {
  return growsByOneAtMost(game) && !game.foods.some(({ food }) => food.pair);
}

/** The goals that are still there at the end of a route. */
export function goalsLeft(map: BoardMap, route: CellIndex[]): CellIndex[] {
  const taken = [route.at(-1)!, landingCell(map, route.at(-1)!)];
  return map.goals.filter((goal) => !taken.includes(goal));
}

/**
 * Counts the cells of a loop that no other loop can avoid. It stops once the count passes `limit`.
 */
function countEssentialCells(
  cells: CellIndex[],
  canAvoid: (cells: CellIndex[]) => boolean,
  limit: number,
): number {
  let count = 0;
  // Most cells can be avoided, so test them in groups, and split only the groups that fail.
  for (const groups = [cells]; groups.length && count <= limit;) {
    const group = groups.pop()!;
    if (!group.length || canAvoid(group)) continue;
    const half = Math.floor(group.length / 2);
    if (half) groups.push(group.slice(half), group.slice(0, half));
    else count++;
  }
  return count;
}

/**
 * The probability that the food or wall that appears after a meal leaves the snake with no loop. It
 * is `Infinity` if there is no loop anyway. A result above `limit` may be an underestimate.
 */
export function riskOfBeingTrapped(map: BoardMap, route: CellIndex[], limit: number): number {
  const { game, area } = map;
  const future = snakeAfterRoute(map, route);
  if (future.needsNoEscape) return 0;

  const clearLoop = areMealsPlain(map) ? findClearLoop(map, future) : undefined;
  if (clearLoop && !hasWrongFood(game) && !hasTrait(game, 'obstacles')) return 0;
  const loopWithout = (cells: CellIndex[]): CellIndex[] | undefined =>
    findLoop(map, future, [...goalsLeft(map, route), ...cells]);
  const loop = clearLoop ?? loopWithout([]);
  if (!loop) return Infinity;

  // Only a meal can appear near the head, and a meal can't block a clear loop.
  const head = toBoardCell(area, future.body[0]!);
  const isExposed = (cell: CellIndex): boolean =>
    future.opensAt[cell]! <= 0 &&
    !(clearLoop && distance(game.options, head, toBoardCell(area, cell)) <= REACTION_STEPS);
  const share = 1 / Math.max(game.freeCells, 1);
  const chanceOfLosing = (way: CellIndex[], taken: CellIndex[], enough: number): number =>
    share *
    countEssentialCells(
      way.filter(isExposed),
      (cells) => !!loopWithout([...taken, ...cells]),
      enough / share,
    );

  if (!hasTrait(game, 'extraFoods')) return chanceOfLosing(loop, [], limit);

  // With two new foods, either may land on an essential cell, or one may block the detour around
  // the other.
  let risk = 2 * chanceOfLosing(loop, [], limit / 2);
  for (const first of loop.filter(isExposed).slice(0, PAIRED_CELLS)) {
    const wayRound = risk <= limit && loopWithout([first]);
    if (wayRound) risk += 2 * share * chanceOfLosing(wayRound, [first], limit / share);
  }
  return risk;
}
