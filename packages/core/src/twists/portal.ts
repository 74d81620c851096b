import { addFood, pickFoodSpot } from '../rules/food';
import type { Twist } from './twist';

/** Foods come in pairs, and eating one brings the head out at the other. */
export const portal: Twist = {
  served(draft, food) {
    // With no cell for its other end it stays an apple, so that the board can still be filled.
    if (!draft.freeCells) return;
    food.kind = 'portal';
    food.pair = food.serving;
    addFood(draft, { ...food, spot: pickFoodSpot(draft, 'portal') });
  },

  planned(draft, moves) {
    for (const move of moves) {
      const { food } = move;
      if (!food?.pair) continue;
      move.to = draft.food.find((other) => other.pair === food.pair && other !== food)!.spot;
    }
  },
};
