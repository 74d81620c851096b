import {
  defineTwist,
  directions,
  findRegion,
  type Cell,
  type Thing,
  type TwistGame,
} from '../twist-api';

const TICKS_PER_SEARCH = 4;
/** Heads that can reach more cells than this are taken to reach a meal. */
const SEARCH_LIMIT = 400;

function isGoodMeal(game: TwistGame, thing: Thing): boolean {
  return thing.type === 'food' && !thing.harmful && game.kind(thing.food.kind).meal;
}

/** A trail shuts off part of the board for good, so if every meal lies there, the oldest comes out. */
function keepMealInReach(game: TwistGame): void {
  const snakes = game.players().map(game.snake);
  const bars = (thing: Thing): boolean =>
    thing.type === 'wall' ||
    (thing.type === 'segment' &&
      snakes.every(({ layer }) => thing.layer === undefined || thing.layer === layer));
  const isOpen = (cell: Cell): boolean => game.isFree(cell) || !game.things(cell).some(bars);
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
  // Before the twists that make something else of a food, where it lies.
  order: -20,
  label: 'Your tail never moves',
  traits: { movesFood: true, keepsTail: true },

  onEnter(game, { player }) {
    // It is owed between ticks too, so that nobody expects the tail to make way.
    if (!game.snake(player).growth) game.grow(player, 1);
  },

  afterMoves(game, moves) {
    if (game.isDeathless()) return;
    // Where walls only stop a snake, one that is shut in would wait for ever.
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
