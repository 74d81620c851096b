import { neighbour, toCell, type Spot } from '../../board/geometry';
import { createRandom } from '../../random/random';
import { best } from '../sight/forage';
import { openSteps, type View } from '../sight/survey';

/** On one tick in this many it forgets the food, so that a beginner can get there first. */
const LAPSES = 4;

/** Takes the open step that is nearest to food as the crow flies, and sees no further. */
export function rush(view: View): Spot | undefined {
  const { game, snake, edible } = view;
  const steps = openSteps(view, snake.head);
  const ahead = neighbour(game.options, snake.head, snake.direction);
  const hasLapse = !createRandom(0, `rush ${snake.player}`, game.tick)(LAPSES);
  if (hasLapse && steps.includes(ahead)) return ahead;

  const foods = edible.map((spot) => toCell(game.options, spot));
  return best(steps, (step) => {
    const { x, y } = toCell(game.options, step);
    const gaps = foods.map((food) => (food.x - x) ** 2 + (food.y - y) ** 2);
    return -gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  });
}
