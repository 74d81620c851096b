import { DIRECTIONS } from '../board/direction';
import { distance, neighbour, type Spot } from '../board/geometry';
import { read, WALL } from '../board/grid';
import { drawFreeSpot } from '../random/pick-free-spot';
import { createRandom } from '../random/random';
import type { GameState } from '../state/game-state';

/** The search is limited, since a large board may have no fair spot at all. Replays depend on it. */
const DRAWS = 256;

function isWall(game: GameState, spot: Spot): boolean {
  return read(game, spot) === WALL;
}

/**
 * Whether something can stand here in fairness: more than `margin` cells from every head, and with
 * a way round it. If the open cells beside it join up through its corners, no route is cut.
 */
function isFairObstacle(game: GameState, spot: Spot, margin: number): boolean {
  const { options, snakes } = game;
  const sides = DIRECTIONS.map((direction) => neighbour(options, spot, direction));
  const separateSides = sides.filter((side, i) => {
    const next = (i + 1) % 4;
    return (
      !isWall(game, side) &&
      (isWall(game, sides[next]!) || isWall(game, neighbour(options, side, DIRECTIONS[next]!)))
    );
  });
  return (
    separateSides.length < 2 &&
    snakes.every(({ head, length }) => !length || distance(options, head, spot) > margin)
  );
}

/** A fair spot, or `NOWHERE`. */
export function pickObstacleSpot(
  game: GameState,
  purpose: string,
  count: number,
  margin: number,
): Spot {
  const random = createRandom(game.options.seed, purpose, count);
  return drawFreeSpot(game, random, DRAWS, (spot) => isFairObstacle(game, spot, margin));
}
