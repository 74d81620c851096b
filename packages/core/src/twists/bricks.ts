import { NOWHERE } from '../board/geometry';
import { buildWall } from '../board/grid';
import { isFairObstacle } from '../board/obstacles';
import { pickFreeSpot } from '../random/pick-free-spot';
import { mealsReached, type Twist } from './twist';

/** Every other food eaten leaves a new wall, if there is a fair place for one. */
export const bricks: Twist = {
  moved(draft, _moves, before) {
    for (const meal of mealsReached(draft, before, 2)) {
      const spot = pickFreeSpot(draft, 'brick', meal, (spot) => isFairObstacle(draft, spot, 3));
      if (spot === NOWHERE) return;
      draft.walls = [...draft.walls];
      buildWall(draft, spot);
    }
  },
};
