import { pickFreeSpot } from '../random/pick-free-spot';
import { addFood, removeFood } from '../rules/food';
import { goesAhead } from '../rules/move';
import type { PlacedFood } from '../state/game-state';
import { mealsReached, type Twist } from './twist';

/** A fresh bonus is worth this many foods, falling evenly to one. */
const TOP_WORTH = 10;

/** After every fifth food a bonus appears for a while. It adds points, and no length. */
export const bonus: Twist = {
  settled(draft, moves, before) {
    const { cols, rows, food: rules } = draft.options;
    const lifetime = cols + rows;

    for (const { snake, food } of moves.filter(goesAhead)) {
      if (!food?.expires) continue;
      const ticksLeft = food.expires - before.tick;
      snake.score += rules.points * Math.ceil((TOP_WORTH * ticksLeft) / lifetime);
    }

    const hasExpired = ({ expires }: PlacedFood): boolean => expires === draft.tick;
    if (draft.food.some(hasExpired)) removeFood(draft, hasExpired);

    for (const meal of mealsReached(draft, before, 5)) {
      const spot = pickFreeSpot(draft, 'bonus', meal);
      addFood(draft, { spot, serving: 0, kind: 'bonus', expires: draft.tick + lifetime });
    }
  },
};
