import { defineTwist } from '../twist-api';

/** On a meal, head and tail change places. */
export const twin = defineTwist({
  name: 'twin',
  version: 1,
  order: -5,
  label: 'Eating swaps head and tail',
  traits: { reverses: true, keepsRoutes: true, predictable: true },

  onEat(game, { player, meal }) {
    if (meal) game.reverse(player);
  },
});
