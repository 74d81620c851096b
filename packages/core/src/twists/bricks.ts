import { NOWHERE } from '../board/geometry';
import { buildWall } from '../board/grid';
import { pickObstacleSpot } from './obstacles';
import { mealsReached, type Twist } from './twist';

/** Every other food eaten leaves a new wall, if there is a fair place for one. */
export const bricks: Twist = {
  settled(draft, _moves, before) {
    for (const meal of mealsReached(draft, before, 2)) {
      const spot = pickObstacleSpot(draft, 'brick', meal, 3);
      if (spot === NOWHERE) return;
      draft.walls = [...draft.walls];
      buildWall(draft, spot);
    }
  },
};
