import type { BoardSize } from '../board/cell';
import type { Random } from '../random/random';

/**
 * Joins a grid of rooms, numbered row by row, into a tree. `size` counts rooms, and `join` opens
 * the wall between two that lie side by side.
 */
export type MazeGenerator = (
  size: BoardSize,
  random: Random,
  join: (a: number, b: number) => void,
) => void;
