import { defineTwist, sameCell } from '../twist-api';

/** Foods come in pairs, and eating one brings the head out at the other. */
export const portal = defineTwist({
  name: 'portal',
  version: 1,
  order: -7,
  label: 'Foods are portals',
  foods: { portal: { glyph: '◎', label: 'Portal', meal: true } },
  traits: { extraFoods: 1, keepsRoutes: true, predictable: true },

  onServe(game, [food]) {
    const otherEnd = game.pickFoodCell({ key: `portal ${food.serving}` });
    // With no cell for its other end it stays an apple, so that the board can still be filled.
    if (!otherEnd || !food.serving) return;
    const end = { kind: 'portal', pair: food.serving };
    game.changeFood(food, end);
    game.addFood({ ...food, ...end, ...otherEnd });
  },

  onMove(game, { player, food }) {
    if (food?.kind !== 'portal') return;
    const otherEnd = game.foods({ pair: food.pair }).find((end) => !sameCell(end, food));
    if (otherEnd) game.redirect(player, otherEnd);
  },
});
