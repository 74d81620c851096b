import { backtracker } from './backtracker';
import { binaryTree } from './binary-tree';
import type { MazeGenerator } from './maze-generator';
import { sidewinder } from './sidewinder';

/** A way to generate a perfect maze: one with exactly one route between any two rooms. */
export type MazeAlgorithm = 'binary-tree' | 'sidewinder' | 'backtracker';

export const MAZE_GENERATORS: Record<MazeAlgorithm, MazeGenerator> = {
  'binary-tree': binaryTree,
  sidewinder,
  backtracker,
};
