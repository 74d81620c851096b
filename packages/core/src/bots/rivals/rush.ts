import { toCell, type CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { isRestless } from '../patience';
import { best, findFood } from '../sight/search';
import { openSteps, toStep, type View } from '../sight/view';

/** On one tick in this many it forgets the food, so that a beginner can get there first. */
const LAPSES = 4;

/** Takes the open step that is nearest to food as the crow flies, and sees no further. */
export function rush(view: View): CellIndex | undefined {
  const { game, snake, frame, head, goals } = view;
  // The crow's way can end at a wall, which it would follow to and fro for ever.
  const route = isRestless(game) && findFood(view);
  if (route) return route[0];

  const steps = openSteps(view, head);
  const ahead = toStep(view, snake.direction);
  const hasLapse = createRandom(0, `rush ${snake.player} ${game.tick}`)(LAPSES) === 0;
  if (hasLapse && steps.includes(ahead)) return ahead;

  const foods = goals.map((cell) => toCell(frame, cell));
  return best(steps, (step) => {
    const { x, y } = toCell(frame, step);
    const gaps = foods.map((food) => (food.x - x) ** 2 + (food.y - y) ** 2);
    return -gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  });
}
