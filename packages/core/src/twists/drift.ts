import {
  defineTwist,
  directions,
  neighbour,
  opposite,
  type Cell,
  type Direction,
  type ServedFood,
  type TwistGame,
} from '../twist-api';

function firstHeading(game: TwistGame, { x, y }: Cell): Direction {
  return directions[game.random(4, `drift ${y * game.options.cols + x}`)]!;
}

function float(game: TwistGame, food: ServedFood): void {
  const ahead = food.heading ?? firstHeading(game, food);
  if (!food.heading) game.changeFood(food, { heading: ahead });
  if (game.moveFood(food, neighbour(game.options, food, ahead))) return;

  const behind = neighbour(game.options, food, opposite(ahead));
  if (behind && game.moveFood(food, behind)) game.changeFood(behind, { heading: opposite(ahead) });
}

/** Foods move one cell every other tick, oldest first, and bounce off whatever is in the way. */
export const drift = defineTwist({
  name: 'drift',
  version: 1,
  order: -2,
  label: 'Food drifts',
  traits: { movesFood: true, keepsRoutes: true, predictable: true },

  onServe(game, foods) {
    for (const food of foods) game.changeFood(food, { heading: firstHeading(game, food) });
  },

  onTick(game) {
    if (game.tick % 2 === 0) game.foods().forEach((food) => float(game, food));
  },
});
