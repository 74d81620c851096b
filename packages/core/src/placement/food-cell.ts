import type { Cell } from '../board/cell';
import type { GameState } from '../state/game-state';
import { isHarmful } from '../state/kinds';
import type { Food } from '../entities/entities';
import {
  hasExit,
  trapsMeal,
  isDeadEnd,
  usesFairPlay,
  isNearHead,
  makesDeadEnd,
  mayCutRoute,
} from './fairness';
import { pickFreeCell, pickOrSampleFreeCell, type CellFilter } from './free-cell';
import { isInSmallRoom } from './small-room';
import { isOnThroughRoute, mayHaveUnreachableCells, findReachableArea } from './reachability';

function isOutOfHeadLines({ snakes }: GameState, { x, y }: Cell): boolean {
  return snakes.every(({ head, length }) => !length || (head.x !== x && head.y !== y));
}

/** Whether the food of this serving will kill, until the ones before it are eaten. */
export function isServedOutOfOrder(state: GameState, serving: number): boolean {
  return usesFairPlay(state) && state.nextNumber !== null && state.nextNumber < serving;
}

/**
 * A random free cell for the food of a serving. One that is served early stands like an obstacle
 * until its turn, and gets no cell rather than an unfair one.
 */
export function pickFoodCell(
  state: GameState,
  key: string,
  serving: number,
  where: CellFilter = () => true,
): Cell | undefined {
  const reach = mayHaveUnreachableCells(state) ? findReachableArea(state) : undefined;
  if (reach && !reach.hasFreeCell) return;
  const suits: CellFilter = (cell) => where(cell) && (!reach || reach.includes(cell));
  const isSafeToEnter: CellFilter = (cell) =>
    hasExit(state, cell) &&
    (!reach || isOnThroughRoute(state, cell)) &&
    !isInSmallRoom(state, cell);
  const pick = (search: typeof pickOrSampleFreeCell, isGood: CellFilter): Cell | undefined => {
    const isBest: CellFilter = (cell) => isOutOfHeadLines(state, cell) && isGood(cell);
    const best = state.options.food.avoidHeadLines ? search(state, key, isBest) : undefined;
    return best ?? search(state, key, isGood);
  };
  if (!usesFairPlay(state)) return pick(pickFreeCell, suits);
  if (!isServedOutOfOrder(state, serving)) {
    return (
      pick(pickOrSampleFreeCell, (cell) => isSafeToEnter(cell) && suits(cell)) ??
      pick(pickFreeCell, suits)
    );
  }

  const isHarmless: CellFilter = (cell) =>
    !isNearHead(state, cell) && !mayCutRoute(state, cell) && !trapsMeal(state, cell) && suits(cell);
  const isIdeal: CellFilter = (cell) =>
    isHarmless(cell) && !makesDeadEnd(state, cell) && isSafeToEnter(cell);
  return pick(pickOrSampleFreeCell, isIdeal) ?? pick(pickOrSampleFreeCell, isHarmless);
}

/** Whether a food may move to a free cell. */
export function mayMoveFood(state: GameState, food: Food<string>, to: Cell): boolean {
  if (!usesFairPlay(state)) return true;
  if (isDeadEnd(state, to) && !isDeadEnd(state, food)) return false;
  if (
    mayHaveUnreachableCells(state) &&
    !isOnThroughRoute(state, to) &&
    isOnThroughRoute(state, food)
  )
    return false;
  const mayKill = isHarmful(state, food) || !!food.deadlySides?.length;
  return !mayKill || !isNearHead(state, to);
}
