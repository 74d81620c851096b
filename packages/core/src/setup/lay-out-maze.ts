import { neighbour, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { SnakeError } from '../errors/snake-error';
import { snakeOptionsOf, type ResolvedOptions } from '../options/options';
import { DEFAULT_LENGTH } from '../options/resolve-options';
import { REACTION_STEPS } from '../placement/fairness';
import type { Draft } from '../state/draft';
import type { RulesVersion, Snake } from '../state/game-state';
import { addWall, isFree } from '../state/grid';
import { layOutBoard } from './lay-out';
import { generateMazeWalls, isInRoom } from './maze-walls';

/** The cells straight ahead of a snake, for as long as `shouldInclude` returns true. */
function cellsAhead(
  { state }: Draft,
  snake: Snake,
  shouldInclude: (cell: Cell, steps: number) => boolean,
): Cell[] {
  const shape = { ...state.options, wrap: false };
  const cells: Cell[] = [];
  let cell = neighbour(shape, snake.head, snake.direction);
  while (cell && shouldInclude(cell, cells.length + 1)) {
    cells.push(cell);
    cell = neighbour(shape, cell, snake.direction);
  }
  return cells;
}

/** Places the snakes first, and leaves out the maze's walls that are on a snake or just ahead of it. */
function layOutMazeAroundSnakes(
  options: ResolvedOptions,
  version: RulesVersion,
  maze: Cell[],
  isMazeWall: (cell: Cell) => boolean,
): Draft {
  const draft = layOutBoard(options, version);
  const wayOut = draft.state.snakes.flatMap((snake) =>
    cellsAhead(draft, snake, (cell, steps) => steps <= REACTION_STEPS || isMazeWall(cell)),
  );
  const keptClear = new Set(wayOut.map((cell) => toIndex(options, cell)));
  for (const wall of maze) {
    if (isFree(draft.state, wall) && !keptClear.has(toIndex(options, wall))) addWall(draft, wall);
  }
  return draft;
}

/**
 * Like `layOutBoard`, with the maze if the options have one. From version 2 of the rules, options
 * that work with one seed work with every seed.
 */
export function layOutWithMaze(options: ResolvedOptions, version: RulesVersion): Draft {
  const maze = generateMazeWalls(options);
  if (!maze.length || version === 1) return layOutBoard(options, version, maze);

  const isMazeWallAt = new Uint8Array(options.cols * options.rows);
  for (const wall of maze) isMazeWallAt[toIndex(options, wall)] = 1;
  const isMazeWall = (cell: Cell): boolean => !!isMazeWallAt[toIndex(options, cell)];
  try {
    const draft = layOutBoard(options, version, maze);
    // A snake without listed cells is placed clear of the walls. One with listed cells may not be.
    const facesMazeWall = (snake: Snake): boolean =>
      !!snakeOptionsOf(options)[snake.player]!.cells &&
      cellsAhead(draft, snake, (_, steps) => steps <= REACTION_STEPS).some(isMazeWall);
    if (options.atWall === 'stop' || !draft.state.snakes.some(facesMazeWall)) return draft;
  } catch (error) {
    const doesNotFit = error instanceof SnakeError && error.code === 'invalid-option';
    if (!doesNotFit) throw error;
  }
  return layOutMazeAroundSnakes(options, version, maze, isMazeWall);
}

/** Whether the snakes might fit on the bare board, and yet not in its maze. */
function mayNotFitMaze(options: ResolvedOptions, corridor: number): boolean {
  const { cols, rows, walls } = options;
  const starts = snakeOptionsOf(options);
  // A maze has a pair of free cells side by side for every four of its cells, and a taken cell
  // spoils four pairs at most.
  const taken = starts.reduce((sum, { length = DEFAULT_LENGTH }) => sum + length + 1, walls.length);
  return (
    16 * taken >= cols * rows ||
    starts.some(({ cells, direction }) =>
      cells ? !cells.every((cell) => isInRoom(cell, corridor)) : direction,
    )
  );
}

/** Throws if the snakes don't fit. To stay quick, it generates the maze only if that could matter. */
export function checkSnakesFit(options: ResolvedOptions, version: RulesVersion): void {
  const needsMaze = version === 1 && options.maze && mayNotFitMaze(options, options.maze.corridor);
  layOutBoard(options, version, needsMaze ? generateMazeWalls(options) : []);
}
