import { defineTwist } from '../twist-api';

/** A layer that no head is ever in, so every head passes through it. */
const HOLLOW = -1;
/** The layer of every head, unless another twist has given it one. */
const SOLID = -2;

/**
 * The body is solid only on one colour of the checkerboard, so a head can cross it on the other.
 * A meal adds one cell more than usual.
 */
export const weave = defineTwist({
  name: 'weave',
  version: 1,
  label: 'Every other cell of the body is hollow, and can be crossed',

  onSpawn(game, { player }) {
    // A head with no layer would be in all of them.
    game.setLayer(player, game.snake(player).layer ?? SOLID);
  },

  onEnter(game, { x, y, player }) {
    const isHollow = (x + y) % 2 === 1;
    game.setLayer(player, isHollow ? HOLLOW : game.snake(player).layer!, { x, y });
  },

  onEat(game, { player, meal }) {
    if (meal) game.grow(player, 1);
  },
});
