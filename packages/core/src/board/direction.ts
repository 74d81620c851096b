/** One of the four ways a snake can head. */
export type Direction = 'up' | 'right' | 'down' | 'left';

/**
 * The four directions, clockwise from up. The list is frozen, since the rules depend on its order.
 *
 * @example
 * const around = directions.map((direction) => neighbour(state.options, head, direction));
 */
export const directions: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'up',
  'right',
  'down',
  'left',
] as const);

/**
 * The direction after so many quarter turns clockwise. Negative ones go the other way.
 *
 * @example
 * rotate('up', -1); // 'left'
 */
export function rotate(direction: Direction, quarterTurns: number): Direction {
  return directions.at((directions.indexOf(direction) + quarterTurns) % 4)!;
}

const OPPOSITES: Record<Direction, Direction> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};

/**
 * The opposite direction.
 *
 * @example
 * opposite('up'); // 'down'
 */
export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction];
}
