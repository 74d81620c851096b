import type { Cell } from '../board/cell';
import type { Food } from '../entities/entities';
import type { Draft } from '../state/draft';
import type { GameState } from '../state/game-state';
import { isHarmful } from '../state/kinds';
import { addWork } from '../work/count-work';
import {
  hasExit,
  isDeadEnd,
  isNearHead,
  makesDeadEnd,
  mayCutRoute,
  trapsMeal,
  usesFairPlay,
} from './fairness';
import { pickFreeCell, pickOrSampleFreeCell, type CellFilter } from './free-cell';
import { isOnThroughRoute, mayHaveUnreachableCells } from './reachability';
import { isInSmallRoom } from './small-room';

function isOutOfHeadLines({ snakes }: GameState, { x, y }: Cell): boolean {
  addWork(snakes.length * 2);
  return snakes.every(({ head, length }) => !length || (head.x !== x && head.y !== y));
}

/** Whether this serving is a numbered food that will kill until the earlier ones are eaten. */
export function isServedOutOfOrder(state: GameState, serving: number): boolean {
  return usesFairPlay(state) && state.nextNumber !== null && state.nextNumber < serving;
}

/** Whether a deadly food here would cut no route and trap no meal. The snakes don't matter to this. */
export function keepsRoutesOpen(state: GameState, cell: Cell): boolean {
  return !mayCutRoute(state, cell) && !trapsMeal(state, cell);
}

/**
 * A random free cell for the food of a serving. A food that is served out of order is an obstacle
 * until its turn comes, so it gets no cell if there is no fair one.
 */
export function pickFoodCell(
  { state, findAreaForFood }: Draft,
  key: string,
  serving: number,
  where: CellFilter = () => true,
): Cell | undefined {
  addWork(32);
  const reachable = findAreaForFood?.(state);
  if (reachable && !reachable.hasFreeCell) return;
  const isAllowed: CellFilter = (cell) => where(cell) && (!reachable || reachable.includes(cell));
  const isSafeToEnter: CellFilter = (cell) =>
    hasExit(state, cell) &&
    (!reachable || reachable.isOnThroughRoute(cell)) &&
    !isInSmallRoom(state, cell);
  const pick = (search: typeof pickOrSampleFreeCell, isGood: CellFilter): Cell | undefined => {
    const isBest: CellFilter = (cell) => isOutOfHeadLines(state, cell) && isGood(cell);
    const best = state.options.food.avoidHeadLines ? search(state, key, isBest) : undefined;
    return best ?? search(state, key, isGood);
  };

  if (isServedOutOfOrder(state, serving)) {
    const isFair: CellFilter = (cell) =>
      !isNearHead(state, cell) && keepsRoutesOpen(state, cell) && isAllowed(cell);
    const isIdeal: CellFilter = (cell) =>
      isFair(cell) && !makesDeadEnd(state, cell) && isSafeToEnter(cell);
    return pick(pickOrSampleFreeCell, isIdeal) ?? pick(pickOrSampleFreeCell, isFair);
  }

  const hasSafeCells = usesFairPlay(state) && state.deadEnds !== 'all';
  const isIdeal: CellFilter = (cell) => isSafeToEnter(cell) && isAllowed(cell);
  const ideal = hasSafeCells ? pick(pickOrSampleFreeCell, isIdeal) : undefined;
  return ideal ?? pick(pickFreeCell, isAllowed);
}

/** Whether it is fair for a food to move to a free cell. */
export function mayMoveFood(state: GameState, food: Food<string>, to: Cell): boolean {
  if (!usesFairPlay(state)) return true;
  if (isDeadEnd(state, to) && !isDeadEnd(state, food)) return false;
  const leavesThroughRoute =
    mayHaveUnreachableCells(state) && !isOnThroughRoute(state, to) && isOnThroughRoute(state, food);
  if (leavesThroughRoute) return false;
  const mayKill = isHarmful(state, food) || !!food.deadlySides?.length;
  return !mayKill || !isNearHead(state, to);
}
