import { cutTail } from '../board/body';
import { addFood } from '../rules/food';
import { goesAhead } from '../rules/move';
import { pickObstacleSpot } from './obstacles';
import type { Twist } from './twist';

const CELLS_LOST = 3;

/** Each food comes with a poisoned one, which shortens a snake, and kills a short one. */
export const poison: Twist = {
  served(draft, { serving }) {
    const spot = pickObstacleSpot(draft, 'poison', serving, 1);
    addFood(draft, { spot, serving, kind: 'poison' });
  },

  planned(draft, moves) {
    if (draft.options.twists.includes('peaceful')) return;
    for (const move of moves) {
      if (move.food?.kind === 'poison' && move.snake.length <= CELLS_LOST) move.cause = 'poison';
    }
  },

  moved(draft, moves) {
    for (const { snake, food } of moves.filter(goesAhead)) {
      if (food?.kind === 'poison') cutTail(draft, snake, Math.min(CELLS_LOST, snake.length - 1));
    }
  },
};
