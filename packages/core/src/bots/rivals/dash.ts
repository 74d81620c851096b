import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { best, findFood } from '../sight/search';
import { openSteps, type View } from '../sight/view';

/** A chase after moving food can fall into step with it, so on one tick in this many it strays. */
const STRAYS = 16;

/** Goes for food whatever comes of it. If there is no way there, any step may open one. */
export function dash(view: View): CellIndex | undefined {
  const random = createRandom(0, `dash ${view.snake.player} ${view.game.tick}`);
  const route = random(STRAYS) === 0 ? undefined : findFood(view);
  return route?.[0] ?? best(openSteps(view, view.head), () => random(100));
}
