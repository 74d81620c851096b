import { defineTwist, type TwistGame } from '../twist-api';

/** A fresh bonus is worth this many foods, falling evenly to one. */
const TOP_WORTH = 10;

function lifetimeIn({ options }: TwistGame): number {
  return options.cols + options.rows;
}

/** After every fifth meal a bonus appears for a while. It adds points, and no length. */
export const bonus = defineTwist({
  name: 'bonus',
  version: 1,
  order: -3,
  label: 'Every fifth food brings a bonus',
  foods: { bonus: { glyph: '★', label: 'Bonus' } },
  traits: { keepsRoutes: true, predictable: true },

  onEat(game, { player, food }) {
    if (food.kind !== 'bonus' || !food.expires) return;
    const ticksLeft = food.expires - game.tick + 1;
    const worth = Math.ceil((TOP_WORTH * ticksLeft) / lifetimeIn(game));
    game.addScore(player, worth * game.options.food.points);
  },

  onTick(game, { bites }) {
    for (const food of game.foods({ kind: 'bonus', expires: game.tick })) game.removeFood(food);

    for (const { meal } of bites) {
      const cell = meal && meal % 5 === 0 && game.pickCell({ key: `bonus ${meal}` });
      if (cell) game.addFood({ ...cell, kind: 'bonus', expires: game.tick + lifetimeIn(game) });
    }
  },
});
