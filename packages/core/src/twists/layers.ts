import { defineTwist } from '../twist-api';

/**
 * There are two layers, and each meal switches yours. A body stays in the layer where it was laid,
 * and is passed through from the other. Walls and food are in both, so a meal is never out of reach.
 */
export const layers = defineTwist({
  name: 'layers',
  version: 1,
  // Runs before `portal` and `twin`, so that a head they move picks a direction in its new layer.
  order: -8,
  label: 'Eating switches your layer. You pass through whatever is in the other',
  events: { switched: { label: 'Other layer' } },

  onSpawn(game, { player }) {
    game.setLayer(player, 0);
    for (const cell of game.cells(player)) game.setLayer(player, 0, cell);
  },

  onEat(game, { player, meal }) {
    if (!meal) return;
    const layer = game.snake(player).layer === 0 ? 1 : 0;
    game.setLayer(player, layer);
    game.emit('switched', { player, layer });
  },
});
