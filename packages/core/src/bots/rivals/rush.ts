import { neighbourIndex, toCell, type CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { best } from '../sight/forage';
import { openSteps, type View } from '../sight/survey';

/** On one tick in this many it forgets the food, so that a beginner can get there first. */
const LAPSES = 4;

/** Takes the open step that is nearest to food as the crow flies, and sees no further. */
export function rush(view: View): CellIndex | undefined {
  const { game, snake, head, edible } = view;
  const steps = openSteps(view, head);
  const ahead = neighbourIndex(game.options, head, snake.direction);
  const hasLapse = !createRandom(0, `rush ${snake.player} ${game.tick}`)(LAPSES);
  if (hasLapse && steps.includes(ahead)) return ahead;

  const foods = edible.map((cell) => toCell(game.options, cell));
  return best(steps, (step) => {
    const { x, y } = toCell(game.options, step);
    const gaps = foods.map((food) => (food.x - x) ** 2 + (food.y - y) ** 2);
    return -gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  });
}
