/** One of the four ways a snake can head. */
export type Direction = 'up' | 'right' | 'down' | 'left';

/** Clockwise. Replays and drifting food depend on this order. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export function rotate(direction: Direction, quarterTurns: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarterTurns) % 4]!;
}

export function opposite(direction: Direction): Direction {
  return rotate(direction, 2);
}
