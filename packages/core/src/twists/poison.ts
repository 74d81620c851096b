import { defineTwist } from '../twist-api';

const CELLS_LOST = 3;

/** Each food comes with a poisoned one, which shortens a snake, and kills a short one. */
export const poison = defineTwist({
  name: 'poison',
  version: 1,
  order: -4,
  label: 'Some food is poison',
  foods: { poison: { glyph: '☠', label: 'Poison', harmful: true } },
  traits: { shortens: true, extraFoods: 1, obstacles: 1, keepsRoutes: true, predictable: true },

  onServe(game, [{ serving }]) {
    const cell = game.pickObstacleCell({ key: `poison ${serving}`, margin: 1 });
    if (cell) game.addFood({ ...cell, kind: 'poison', serving });
  },

  onMove(game, { player, food }) {
    if (food?.kind !== 'poison' || game.isDeathless()) return;
    if (game.snake(player).length <= CELLS_LOST) game.kill(player, 'poison');
  },

  onEat(game, { player, food }) {
    if (food.kind === 'poison') game.shrink(player, CELLS_LOST);
  },
});
