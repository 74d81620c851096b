import type { GameState } from '../state/game-state';
import { DIRECTIONS, rotate } from './direction';
import { distance, neighbour, type Spot } from './geometry';
import { contentOf, WALL } from './grid';

/**
 * Whether something can stand here in fairness: more than `margin` cells from every head, and with
 * a way round it. If the open cells beside it join up through its corners, no route is cut.
 */
export function isFairObstacle(game: GameState, spot: Spot, margin: number): boolean {
  const { options, snakes } = game;
  const isOpen = (other: Spot): boolean => contentOf(game, other) !== WALL;
  const separateSides = DIRECTIONS.filter((direction) => {
    const side = neighbour(options, spot, direction);
    const clockwise = rotate(direction, 1);
    const joinsNext =
      isOpen(neighbour(options, side, clockwise)) && isOpen(neighbour(options, spot, clockwise));
    return isOpen(side) && !joinsNext;
  });
  return (
    separateSides.length < 2 &&
    snakes.every(({ head, length }) => !length || distance(options, head, spot) > margin)
  );
}
