import type { Draft } from '../state/draft';
import type { PlacedFood, Snake } from '../state/game-state';
import { isMeal, rewardOf } from '../state/kinds';
import { deepCopy, toServedFood } from '../state/public-copies';
import type { Bite } from '../twist-api/twist';
import { addWork } from '../work/count-work';
import { willMove } from './plan-moves';
import { removeEatenFood } from './remove-food';

/**
 * Scores a food and removes it. Growth isn't handled here, since it is needed before the tail
 * moves.
 */
export function eatFood(draft: Draft, snake: Snake, placed: PlacedFood): Bite {
  const { state } = draft;
  addWork(32);
  const bite: Bite = { player: snake.player, food: toServedFood(placed) };
  state.events.push({ type: 'eat', player: snake.player, food: deepCopy(placed.food) });
  if (isMeal(state, placed.food)) {
    snake.score += rewardOf(state, placed.food, 'points');
    snake.eaten++;
    bite.meal = ++state.meals;
    state.lastMealTick = state.tick;
  }
  removeEatenFood(draft, placed);
  draft.bites.push(bite);
  return bite;
}

export function reportBites({ twists }: Draft, bites: Bite[]): void {
  for (const { twist, game } of twists) {
    for (const bite of bites) twist.onEat?.(game, deepCopy(bite));
  }
}

export function eatFoods(draft: Draft): void {
  for (const plan of draft.plans) {
    if (plan.food && willMove(plan)) eatFood(draft, plan.snake, plan.food);
  }
  if (draft.bites.length) reportBites(draft, [...draft.bites]);
}
