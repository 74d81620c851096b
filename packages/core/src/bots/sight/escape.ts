import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { hasTrait, isMeal, rewardOf } from '../../state/kinds';
import { indexIn, rimOf } from './frame';
import { search, type Found } from './search';
import { foodOn, NEVER, type View } from './view';

/** The snake and the board, as they will be at the end of a route. */
export interface Prospect extends Pick<View, 'body' | 'opensAt'> {
  /** Moves for which the tail will still stay put. */
  growth: number;
  /** It has won, or is too short to be in its own way. */
  isCarefree: boolean;
}

/** Where the head is after a step: there, or at the other food of a pair, if that is in sight. */
export function landing(view: View, step: CellIndex): CellIndex {
  const entered = foodOn(view, step);
  if (!entered?.pair) return step;
  const ends = view.game.foods.filter(({ food }) => food.pair === entered.pair);
  const cells = ends.map(({ food }) => indexIn(view.frame, food));
  return cells.find((end) => end !== step && end !== OFF_BOARD) ?? step;
}

export function prospectAfter(view: View, route: CellIndex[]): Prospect {
  const { game, snake } = view;
  const last = route.at(-1)!;
  const food = foodOn(view, last);
  const eats = isMeal(game, food);

  const grownOnTheWay = Math.min(snake.growth, route.length - 1);
  const owed = snake.growth - grownOnTheWay + rewardOf(game, food, 'growth');
  const length = snake.length + grownOnTheWay + Math.min(owed, 1);
  const growth = hasTrait(game, 'keepsTail') ? NEVER : Math.max(owed - 1, 0);
  const wins =
    (eats && snake.eaten + 1 === game.options.goal) ||
    length >= snake.length + game.freeCells + game.foods.length;

  const way = [...route.slice(0, -1), landing(view, last)].reverse();
  const body = way.concat(view.body).slice(0, length);
  if (eats && hasTrait(game, 'reverses')) body.reverse();

  const opensAt = view.opensAt.slice();
  for (let cell = 0; cell < opensAt.length; cell++) {
    if (opensAt[cell] !== NEVER) opensAt[cell]! -= route.length;
  }
  body.forEach((cell, i) => {
    // It can't turn back into its neck, even if the tail is leaving that cell.
    if (cell !== OFF_BOARD) opensAt[cell] = Math.max(length - i + growth, i === 1 ? 2 : 0);
  });
  return { body, opensAt, growth, isCarefree: wins || length === 1 };
}

/**
 * Imagines the snake at the end of a route, and looks for a way from there onto its own trail, or
 * out of sight. A snake that can reach its tail can follow it for ever. The way is empty if none
 * is needed.
 */
export function escapeAfter(view: View, route: CellIndex[]): Found {
  const { body, opensAt, isCarefree } = prospectAfter(view, route);
  if (isCarefree || body[0] === OFF_BOARD) return { route: [], room: 0 };
  const trail = body.filter((cell) => cell !== OFF_BOARD);
  return search(view.sides, opensAt, body[0]!, trail.concat(rimOf(view.frame)));
}
