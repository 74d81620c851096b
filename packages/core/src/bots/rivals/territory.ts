import type { Spot } from '../../board/geometry';
import type { Snake } from '../../state/game-state';
import { landing } from '../sight/escape';
import { openSteps, type View } from '../sight/survey';

export interface Territory {
  /** Cells that this snake reaches first, and those that another does. */
  mine: number;
  theirs: number;
  /** Moves to the nearest food among its own cells, this step included. */
  movesToFood: number;
}

const MINE = 1;
const THEIRS = 2;

/** Races all heads over the board, after one step of our own and any step of the others. */
export function territoryAfter(view: View, step: Spot, others: Snake[]): Territory {
  const { snake, sides, opensAt, edible } = view;
  const owner = new Uint8Array(opensAt.length);
  const isEdible = new Uint8Array(opensAt.length);
  for (const spot of edible) isEdible[spot] = 1;

  const queue: Spot[] = [];
  const claim = (spot: Spot, side: number): void => {
    if (owner[spot]) return;
    owner[spot] = side;
    queue.push(spot);
  };
  // Whoever is earlier in the queue wins each tie, so those who would win a meeting go first.
  const claimSteps = (snakes: Snake[]): void =>
    snakes.flatMap(({ head }) => openSteps(view, head)).forEach((spot) => claim(spot, THEIRS));
  const start = landing(view, step);
  owner[start] = MINE;
  claimSteps(others.filter(({ length }) => length >= snake.length));
  queue.push(start);
  claimSteps(others);

  let mine = 0;
  let movesToFood = Infinity;
  for (let move = 1, next = 0; next < queue.length; move++) {
    for (const end = queue.length; next < end; next++) {
      const spot = queue[next]!;
      if (owner[spot] === MINE) {
        mine++;
        if (isEdible[spot]) movesToFood = Math.min(movesToFood, move);
      }
      for (let side = spot * 4; side < spot * 4 + 4; side++) {
        if (opensAt[sides[side]!]! <= move + 1) claim(sides[side]!, owner[spot]!);
      }
    }
  }
  return { mine, theirs: queue.length - mine, movesToFood };
}
