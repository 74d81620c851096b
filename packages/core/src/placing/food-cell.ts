import type { Cell } from '../board/cell';
import type { GameState } from '../state/game-state';
import { isHarmful } from '../state/kinds';
import type { Food } from '../things/things';
import {
  canBeLeft,
  hemsInMeal,
  isDeadEnd,
  isFair,
  isNearHead,
  makesDeadEnd,
  mayCutRoute,
} from './fairness';
import { pickFreeCell, seekFreeCell, type Suits } from './free-cell';
import { isInNook } from './nook';
import { isOnThroughWay, mayBeSealed, surveyReach } from './reach';

function isOutOfLine({ snakes }: GameState, { x, y }: Cell): boolean {
  return snakes.every(({ head, length }) => !length || (head.x !== x && head.y !== y));
}

/** Whether the food of this serving will kill, until the ones before it are eaten. */
export function isServedEarly(state: GameState, serving: number): boolean {
  return isFair(state) && state.nextNumber !== null && state.nextNumber < serving;
}

/**
 * A random free cell for the food of a serving. One that is served early stands like an obstacle
 * until its turn, and gets no cell rather than an unfair one.
 */
export function pickFoodCell(
  state: GameState,
  key: string,
  serving: number,
  isWelcome: Suits = () => true,
): Cell | undefined {
  const reach = mayBeSealed(state) ? surveyReach(state) : undefined;
  if (reach && !reach.hasFreeCell) return;
  const suits: Suits = (cell) => isWelcome(cell) && (!reach || reach.includes(cell));
  const hasWayOn: Suits = (cell) =>
    canBeLeft(state, cell) && (!reach || isOnThroughWay(state, cell)) && !isInNook(state, cell);
  const pick = (search: typeof seekFreeCell, isGood: Suits): Cell | undefined => {
    const isBest: Suits = (cell) => isOutOfLine(state, cell) && isGood(cell);
    const best = state.options.food.avoidHeadLines ? search(state, key, isBest) : undefined;
    return best ?? search(state, key, isGood);
  };
  if (!isFair(state)) return pick(pickFreeCell, suits);
  if (!isServedEarly(state, serving)) {
    return pick(seekFreeCell, (cell) => hasWayOn(cell) && suits(cell)) ?? pick(pickFreeCell, suits);
  }

  const isHarmless: Suits = (cell) =>
    !isNearHead(state, cell) &&
    !mayCutRoute(state, cell) &&
    !hemsInMeal(state, cell) &&
    suits(cell);
  const isIdeal: Suits = (cell) => isHarmless(cell) && !makesDeadEnd(state, cell) && hasWayOn(cell);
  return pick(seekFreeCell, isIdeal) ?? pick(seekFreeCell, isHarmless);
}

/** Whether a food may move to a free cell. */
export function mayMoveFood(state: GameState, food: Food<string>, to: Cell): boolean {
  if (!isFair(state)) return true;
  if (isDeadEnd(state, to) && !isDeadEnd(state, food)) return false;
  if (mayBeSealed(state) && !isOnThroughWay(state, to) && isOnThroughWay(state, food)) return false;
  const mayKill = isHarmful(state, food) || !!food.deadlySides?.length;
  return !mayKill || !isNearHead(state, to);
}
