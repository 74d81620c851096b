import { defineTwist, directions } from '../twist-api';

/** Nothing kills. A blocked snake waits, and one that is boxed in shortens until it can leave. */
export const peaceful = defineTwist({
  name: 'peaceful',
  version: 1,
  order: -1,
  label: 'Nothing kills',
  traits: { deathless: true, shortens: true, frees: true, keepsRoutes: true, predictable: true },

  onCrash(game, { player }) {
    game.block(player);
  },

  afterMoves(game, moves) {
    // All are judged before any shortens, since that could open the way for another.
    const boxedIn = moves.filter(
      ({ player, outcome }) =>
        outcome === 'waits' && !directions.some((way) => game.isOpen(player, way)),
    );
    for (const { player } of boxedIn) game.shrink(player, 1);
  },
});
