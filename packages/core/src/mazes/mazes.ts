import { backtracker } from './backtracker';
import { binaryTree } from './binary-tree';
import type { MazeAlgorithm } from './maze-algorithms';
import type { MazeGenerator } from './maze-generator';
import { sidewinder } from './sidewinder';

export const MAZE_GENERATORS: Record<MazeAlgorithm, MazeGenerator> = {
  'binary-tree': binaryTree,
  sidewinder,
  backtracker,
};
