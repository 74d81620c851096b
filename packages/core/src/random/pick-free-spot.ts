import { NOWHERE, type Spot } from '../board/geometry';
import { FREE, read } from '../board/grid';
import type { GameState } from '../state/game-state';
import { createRandom } from './random';

/** A free spot that `suits`, each equally likely, or `NOWHERE`. */
export function pickFreeSpot(
  game: GameState,
  purpose: string,
  count: number,
  suits: (spot: Spot) => boolean = () => true,
): Spot {
  const { cols, rows, seed } = game.options;
  const random = createRandom(seed, purpose, count);
  const area = game.freeCells && cols * rows;

  // A shuffle of the whole board, dealt one spot at a time. It usually stops within a few draws,
  // always ends, and tries the same spots in the same order whatever lies on them.
  const swapped = new Map<number, Spot>();
  for (let left = area; left > 0; left--) {
    const place = random(left);
    const spot = swapped.get(place) ?? place;
    if (read(game, spot) === FREE && suits(spot)) return spot;
    swapped.set(place, swapped.get(left - 1) ?? left - 1);
  }
  return NOWHERE;
}
