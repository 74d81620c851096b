import { NOWHERE, type Spot } from '../board/geometry';
import { FREE, read } from '../board/grid';
import type { GameState } from '../state/game-state';
import { createRandom, mix, type Random } from './random';

type Suits = (spot: Spot) => boolean;

/** Enough that only a nearly full board has to be searched. Replays depend on it. */
const DRAWS = 64;

/** The first of so many random spots that is free and `suits`, or `NOWHERE`. */
export function drawFreeSpot(game: GameState, random: Random, draws: number, suits: Suits): Spot {
  const { cols, rows } = game.options;
  while (draws--) {
    const spot = random(cols * rows);
    if (read(game, spot) === FREE && suits(spot)) return spot;
  }
  return NOWHERE;
}

/**
 * A free spot that `suits`, each equally likely, or `NOWHERE` if there is none. Spots are preferred
 * in the same order whatever lies on them, so games on one seed agree wherever they can.
 */
export function pickFreeSpot(
  game: GameState,
  purpose: string,
  count: number,
  suits: Suits = () => true,
): Spot {
  const random = createRandom(game.options.seed, purpose, count);
  let best = drawFreeSpot(game, random, DRAWS, suits);
  if (best !== NOWHERE) return best;

  // Every spot holds a lottery ticket, and the lowest wins. indexOf passes taken spots quickly.
  const lottery = random(2 ** 32);
  let lowest = Infinity;
  game.grid.forEach((row, y) => {
    for (let x = -1; (x = row.indexOf(FREE, x + 1)) >= 0;) {
      const spot = y * row.length + x;
      const ticket = mix(lottery ^ mix(spot));
      if (ticket < lowest && suits(spot)) [best, lowest] = [spot, ticket];
    }
  });
  return best;
}
