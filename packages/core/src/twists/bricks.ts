import { defineTwist } from '../twist-api';

/** Every second meal adds a wall, if there is a fair cell for one. */
export const bricks = defineTwist({
  name: 'bricks',
  version: 1,
  order: -6,
  label: 'Eating builds walls',
  traits: { obstacles: 0.5, keepsRoutes: true, predictable: true },

  onTick(game, { bites }) {
    for (const { meal } of bites) {
      if (!meal || meal % 2 !== 0) continue;
      const cell = game.pickObstacleCell({ key: `brick ${meal}`, margin: 3 });
      if (!cell) return;
      game.addWall(cell);
    }
  },
});
