export const MAZE_ALGORITHMS = ['binary-tree', 'sidewinder', 'backtracker'] as const;

/** A way to generate a perfect maze: one with exactly one route between any two rooms. */
export type MazeAlgorithm = (typeof MAZE_ALGORITHMS)[number];
