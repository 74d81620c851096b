import type { Spot } from '../../board/geometry';
import { foodAt, isMeal } from '../../rules/food';
import { search, type Found } from './search';
import { layBody, type View } from './survey';

/** Where the head is after a step: there, or at the other end of a portal. */
export function landing({ game }: View, step: Spot): Spot {
  const pair = foodAt(game, step)?.pair;
  return pair ? game.food.find((end) => end.pair === pair && end.spot !== step)!.spot : step;
}

/**
 * Imagines the snake at the end of a route, and looks for a way from there onto its own trail.
 * A snake that can reach its tail can follow it for ever. The way is empty if none is needed.
 */
export function escapeAfter(view: View, route: Spot[]): Found {
  const { game, snake, sides } = view;
  const { food, goal, twists } = game.options;
  const last = route.at(-1)!;
  const eats = isMeal(foodAt(game, last));

  const grownOnTheWay = Math.min(snake.growth, route.length - 1);
  const owed = snake.growth - grownOnTheWay + (eats ? food.growth : 0);
  const length = snake.length + grownOnTheWay + Math.min(owed, 1);
  const wins =
    (eats && snake.eaten + 1 === goal) ||
    length >= snake.length + game.freeCells + game.food.length;
  if (wins || length === 1) return { route: [], room: 0 };

  const way = [...route.slice(0, -1), landing(view, last)].reverse();
  const body = way.concat(view.body).slice(0, length);
  if (eats && twists.includes('twin')) body.reverse();

  const opensAt = view.opensAt.slice();
  for (let spot = 0; spot < opensAt.length; spot++) opensAt[spot]! -= route.length;
  layBody(opensAt, body, Math.max(owed - 1, 0));
  opensAt[body[1]!] = Math.max(opensAt[body[1]!]!, 2);
  return search(sides, opensAt, body[0]!, body);
}
