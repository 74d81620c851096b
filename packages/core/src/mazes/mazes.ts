import { backtracker } from './backtracker';
import { binaryTree } from './binary-tree';
import type { Maze } from './maze';
import { sidewinder } from './sidewinder';

/** A way to generate a perfect maze: one with exactly one route between any two rooms. */
export type MazeAlgorithm = 'binary-tree' | 'sidewinder' | 'backtracker';

export const MAZES: Record<MazeAlgorithm, Maze> = {
  'binary-tree': binaryTree,
  sidewinder,
  backtracker,
};
