import { follow } from '../board/body';
import { opposite, rotate } from '../board/direction';
import { directionBetween } from '../board/geometry';
import { isWayOpen } from '../rules/collide';
import { isMeal } from '../rules/food';
import { goesAhead } from '../rules/move';
import type { Twist } from './twist';

/** On eating, head and tail change places. */
export const twin: Twist = {
  moved(draft, moves) {
    for (const { snake } of moves.filter((move) => goesAhead(move) && isMeal(move.food))) {
      [snake.head, snake.tail] = [snake.tail, snake.head];
      // Turns that were meant for the other end would only send this one astray.
      snake.turns = [];
      snake.back =
        directionBetween(draft.options, snake.head, follow(draft, snake.head)) ?? snake.direction;

      // Nobody could react to a wall straight ahead of the new head, so it takes an open side.
      const ahead = opposite(snake.back);
      const ways = [ahead, rotate(ahead, 1), rotate(ahead, 3)];
      snake.direction = ways.find((way) => isWayOpen(draft, snake, way)) ?? ahead;
    }
  },
};
