import { neighbour, type Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import { describePlan } from '../state/describe';
import type { Draft, Plan } from '../state/draft';
import { foodAt } from '../state/foods';
import type { GameState, PlacedFood, Snake } from '../state/game-state';
import { inOtherLayers, worthOf } from '../state/kinds';
import { exitOf } from '../state/pieces';
import { steer } from './steer';

export function foodFor(
  state: GameState,
  snake: Snake,
  cell: Cell | undefined,
): PlacedFood | undefined {
  const placed = foodAt(state, cell);
  return inOtherLayers(placed?.food.layer, snake.layer) ? undefined : placed;
}

export function planMove(state: GameState, snake: Snake, direction: Direction): Plan {
  const from = snake.head;
  const to = exitOf(state, neighbour(state.options, from, direction), direction);
  const food = foodFor(state, snake, to);
  return { snake, direction, from, to, food, isRedirected: false, waits: false, crash: null };
}

/** Has each living snake take its turn and plan its move, which the twists may then change. */
export function planMoves(draft: Draft): void {
  const { state, plans } = draft;
  draft.phase = 'planning';
  for (const snake of state.snakes) {
    if (snake.death) continue;
    steer(snake);
    plans.push(planMove(state, snake, snake.direction));
  }
  for (const { twist, game } of draft.twists) {
    for (const plan of plans) twist.onMove?.(game, describePlan(plan));
  }
}

export function goesAhead(plan: Plan): boolean {
  return !plan.waits && !plan.crash;
}

/** The growth that a snake is owed, this move's meal included. */
export function growthOf(state: GameState, { snake, food }: Plan): number {
  return snake.growth + worthOf(state, food?.food, 'growth');
}
