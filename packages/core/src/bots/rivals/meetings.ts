import type { Spot } from '../../board/geometry';
import { landing } from '../sight/escape';
import { openSteps, type View } from '../sight/survey';

/** The open steps on which the snake could meet another head, and not survive it. */
export function riskySteps(view: View): Spot[] {
  const { game, snake } = view;
  const threatened = game.snakes
    .filter((other) => other !== snake && !other.cause && other.length >= snake.length)
    .flatMap(({ head }) => openSteps(view, head).map((step) => landing(view, step)));
  return openSteps(view, snake.head).filter((step) => threatened.includes(landing(view, step)));
}
