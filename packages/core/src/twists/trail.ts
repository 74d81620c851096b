import {
  defineTwist,
  directions,
  findRegion,
  type Cell,
  type Thing,
  type TwistGame,
} from '../twist-api';

const TICKS_PER_SEARCH = 4;
/** If the heads can reach more cells than this, they are assumed to reach a meal. */
const SEARCH_LIMIT = 400;

function isGoodMeal(game: TwistGame, thing: Thing): boolean {
  return thing.type === 'food' && !thing.harmful && game.kind(thing.food.kind).meal;
}

/**
 * Trails close off parts of the board permanently. If no meal can be reached, this moves the oldest.
 */
function keepMealInReach(game: TwistGame): void {
  const snakes = game.players().map(game.snake);
  const blocks = (thing: Thing): boolean =>
    thing.type === 'wall' ||
    (thing.type === 'segment' &&
      snakes.every(({ layer }) => thing.layer === undefined || thing.layer === layer));
  const isOpen = (cell: Cell): boolean => game.isFree(cell) || !game.things(cell).some(blocks);
  const holdsMeal = (cell: Cell): boolean =>
    game.things(cell).some((thing) => isGoodMeal(game, thing));

  const heads = snakes.map(({ head }) => head);
  const reach = findRegion(game.options, heads, isOpen, SEARCH_LIMIT);
  if (!reach) return;
  const meals = game.foods().filter(holdsMeal);
  if (!meals.length || meals.some(reach.has)) return;
  const free = reach.cells.filter(game.isFree);
  if (free.length) game.moveFood(meals[0]!, free[game.random(free.length)]);
}

/** The tail never moves, so the board fills up, and the last snake moving wins. */
export const trail = defineTwist({
  name: 'trail',
  version: 1,
  // Runs before the twists that replace a food with pieces, since it may move the food.
  order: -20,
  label: 'Your tail never moves',
  traits: { movesFood: true, keepsTail: true },

  onEnter(game, { player }) {
    // Keep growth pending between ticks too, so that bots know the tail won't move.
    if (!game.snake(player).growth) game.grow(player, 1);
  },

  afterMoves(game, moves) {
    if (game.isDeathless()) return;
    // If walls only stop a snake, one that is shut in would wait for ever.
    const shutIn = moves.filter(
      ({ player, outcome }) =>
        outcome === 'waits' && !directions.some((way) => game.isOpen(player, way)),
    );
    for (const { player } of shutIn) game.kill(player);
  },

  onTick(game) {
    if (game.tick % TICKS_PER_SEARCH === 0) keepMealInReach(game);
  },

  onServe(game) {
    if (game.tick > 0) keepMealInReach(game);
  },
});
