import { toIndex, type CellIndex } from '../../board/cell-index';
import { landing } from '../sight/escape';
import { openSteps, type View } from '../sight/survey';

/** The open steps on which the snake could meet another head, and not survive it. */
export function riskySteps(view: View): CellIndex[] {
  const { game, snake } = view;
  const threatened = game.snakes
    .filter((other) => other !== snake && !other.death && other.length >= snake.length)
    .flatMap(({ head }) =>
      openSteps(view, toIndex(game.options, head)).map((step) => landing(view, step)),
    );
  return openSteps(view, view.head).filter((step) => threatened.includes(landing(view, step)));
}
