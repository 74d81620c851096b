import { toIndex, type CellIndex } from '../../board/cell-index';
import { hasTrait, isMeal, worthOf } from '../../state/kinds';
import { search, type Found } from './search';
import { foodOn, layBody, type View } from './survey';

/** Where the head is after a step: there, or at the other food of a pair. */
export function landing({ game }: View, step: CellIndex): CellIndex {
  const entered = foodOn(game, step);
  if (!entered?.pair) return step;
  const ends = game.foods.filter(({ food }) => food.pair === entered.pair);
  return ends.map(({ food }) => toIndex(game.options, food)).find((end) => end !== step) ?? step;
}

/**
 * Imagines the snake at the end of a route, and looks for a way from there onto its own trail.
 * A snake that can reach its tail can follow it for ever. The way is empty if none is needed.
 */
export function escapeAfter(view: View, route: CellIndex[]): Found {
  const { game, snake, sides } = view;
  const last = route.at(-1)!;
  const food = foodOn(game, last);
  const eats = isMeal(game, food);

  const grownOnTheWay = Math.min(snake.growth, route.length - 1);
  const owed = snake.growth - grownOnTheWay + worthOf(game, food, 'growth');
  const length = snake.length + grownOnTheWay + Math.min(owed, 1);
  const wins =
    (eats && snake.eaten + 1 === game.options.goal) ||
    length >= snake.length + game.freeCells + game.foods.length;
  if (wins || length === 1) return { route: [], room: 0 };

  const way = [...route.slice(0, -1), landing(view, last)].reverse();
  const body = way.concat(view.body).slice(0, length);
  if (eats && hasTrait(game, 'reverses')) body.reverse();

  const opensAt = view.opensAt.slice();
  for (let cell = 0; cell < opensAt.length; cell++) opensAt[cell]! -= route.length;
  layBody(opensAt, body, Math.max(owed - 1, 0));
  opensAt[body[1]!] = Math.max(opensAt[body[1]!]!, 2);
  return search(sides, opensAt, body[0]!, body);
}
