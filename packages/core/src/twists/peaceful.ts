import { cutTail } from '../board/body';
import { DIRECTIONS } from '../board/direction';
import { collide, isWayOpen } from '../rules/collide';
import type { Twist } from './twist';

/** Nothing kills. A blocked snake waits, and one that is boxed in shortens until it can leave. */
export const peaceful: Twist = {
  collided(draft, moves) {
    // A snake that waits keeps its tail, which can block the one behind it in turn.
    while (moves.some(({ cause }) => cause)) {
      for (const move of moves) {
        move.waits ||= !!move.cause;
        move.cause = null;
      }
      collide(draft, moves);
    }
  },

  moved(draft, moves) {
    // All are judged before any shortens, since that could open the way for another.
    const boxedIn = moves.filter(
      ({ snake, waits }) =>
        waits && snake.length > 1 && !DIRECTIONS.some((way) => isWayOpen(draft, snake, way)),
    );
    for (const { snake } of boxedIn) cutTail(draft, snake, 1);
  },
};
