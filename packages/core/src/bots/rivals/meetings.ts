import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { hasTrait } from '../../state/kinds';
import { isRestless } from '../patience';
import { landing } from '../sight/escape';
import { indexIn } from '../sight/frame';
import { openSteps, without, type View } from '../sight/view';

/** The open steps on which the snake could meet another head, and not survive it. */
export function riskySteps(view: View): CellIndex[] {
  const { game, snake, frame } = view;
  const threatened = game.snakes
    .filter((other) => other !== snake && !other.death && other.length >= snake.length)
    .flatMap(({ head }) =>
      openSteps(view, indexIn(frame, head)).map((step) => landing(view, step)),
    );
  return openSteps(view, view.head).filter((step) => threatened.includes(landing(view, step)));
}

/**
 * Where nothing kills, two snakes that want one cell both wait, and so can two that each count on
 * the other's tail to move. So on the toss of a coin, it leaves such cells to the other.
 */
export function givingWay(view: View): View {
  const { game, snake, head, opensAt } = view;
  if (!hasTrait(game, 'deathless') || game.snakes.length === 1) return view;
  if (createRandom(0, `give way ${snake.player} ${game.tick}`)(2)) return view;
  const tails = isRestless(game) ? openSteps(view, head).filter((step) => opensAt[step]) : [];
  return without(view, [...riskySteps(view), ...tails]);
}
