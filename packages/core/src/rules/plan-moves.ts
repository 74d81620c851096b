import { neighbour, type Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Draft, PlannedMove } from '../state/draft';
import { foodAt } from '../state/foods';
import type { GameState, PlacedFood, Snake } from '../state/game-state';
import { inDifferentLayers, rewardOf } from '../state/kinds';
import { destinationOf } from '../state/pieces';
import { toMove } from '../state/public-copies';
import { takeQueuedTurn } from './steer';

export function edibleFoodAt(
  state: GameState,
  snake: Snake,
  cell: Cell | undefined,
): PlacedFood | undefined {
  const placed = foodAt(state, cell);
  return inDifferentLayers(placed?.food.layer, snake.layer) ? undefined : placed;
}

export function planMove(state: GameState, snake: Snake, direction: Direction): PlannedMove {
  const from = snake.head;
  const to = destinationOf(state, neighbour(state.options, from, direction), direction);
  const food = edibleFoodAt(state, snake, to);
  return { snake, direction, from, to, food, isRedirected: false, waits: false, crash: null };
}

/** Applies each living snake's queued turn and plans its move. The twists may then change the plan. */
export function planMoves(draft: Draft): void {
  const { state, plans } = draft;
  draft.phase = 'planning';
  for (const snake of state.snakes) {
    if (snake.death) continue;
    takeQueuedTurn(snake);
    plans.push(planMove(state, snake, snake.direction));
  }
  for (const { twist, game } of draft.twists) {
    for (const plan of plans) twist.onMove?.(game, toMove(plan));
  }
}

export function willMove(plan: PlannedMove): boolean {
  return !plan.waits && !plan.crash;
}

/** How many cells a snake has still to grow, including what it eats with this move. */
export function pendingGrowth(state: GameState, { snake, food }: PlannedMove): number {
  return snake.growth + rewardOf(state, food?.food, 'growth');
}
