import { deepCopy, toServedFood } from '../state/public-copies';
import type { Draft } from '../state/draft';
import { foodAt, removeFoods } from '../state/foods';
import type { PlacedFood, Snake } from '../state/game-state';
import { isMeal, rewardOf } from '../state/kinds';
import { pieceAt, removePiece } from '../state/pieces';
import type { Piece } from '../entities/entities';
import type { Bite } from '../twist-api/twist';
import { willMove } from './plan-moves';

/** Takes a food off the board. A meal takes its whole serving with it, and another is owed. */
export function clearFood(draft: Draft, { id, serving, food }: PlacedFood): void {
  const { state } = draft;
  // Two snakes can share one serving, from the two ends of a portal. It is replaced once.
  if (foodAt(state, food)?.id !== id) return;
  const endsServing = serving > 0 && isMeal(state, food);
  if (endsServing && !state.options.food.everyTicks) state.pendingFoods++;
  removeFoods(draft, (other) => (endsServing ? other.serving === serving : other.id === id));
}

/** Takes a piece off the board. One that stands in for a food takes its serving, and another is owed. */
export function clearPiece(draft: Draft, piece: Piece): void {
  const { state } = draft;
  const { serving } = piece;
  if (!pieceAt(state, piece, piece.kind)) return;
  const gone = serving ? state.pieces.flat().filter((other) => other.serving === serving) : [piece];
  for (const other of gone) removePiece(draft, other, other.kind);
  if (serving && !state.options.food.everyTicks) state.pendingFoods++;
}

/** All that eating does but the growth, which has to be known before the tail moves. */
export function eatFood(draft: Draft, snake: Snake, placed: PlacedFood): Bite {
  const { state } = draft;
  const bite: Bite = { player: snake.player, food: toServedFood(placed) };
  state.events.push({ type: 'eat', player: snake.player, food: deepCopy(placed.food) });
  if (isMeal(state, placed.food)) {
    snake.score += rewardOf(state, placed.food, 'points');
    snake.eaten++;
    bite.meal = ++state.meals;
    state.lastMealTick = state.tick;
  }
  clearFood(draft, placed);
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
