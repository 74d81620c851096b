import type { GameState } from '../state/game-state';
import { describeFood, isMeal, removeFood } from './food';
import { goesAhead, type Move } from './move';

export function eat(draft: GameState, moves: Move[]): void {
  const { points, everyTicks } = draft.options.food;
  for (const move of moves) {
    const { snake, food } = move;
    if (!food || !goesAhead(move)) continue;
    draft.events.push({ type: 'eat', player: snake.player, food: describeFood(draft, food) });
    const meal = isMeal(food);
    if (meal) {
      snake.score += points;
      snake.eaten++;
      draft.meals++;
      // Two snakes can share one serving, from the two ends of a portal. It is replaced once.
      if (!everyTicks && draft.food.includes(food)) draft.foodOwed++;
    }
    removeFood(draft, (other) => (meal ? other.serving === food.serving : other === food));
  }
  if (everyTicks && draft.tick % everyTicks === 0) draft.foodOwed++;
}
