import { neighbour, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { SnakeError } from '../errors/snake-error';
import { snakeOptionsOf, type ResolvedOptions } from '../options/options';
import { DEFAULT_LENGTH } from '../options/resolve-options';
import { REACTION_STEPS } from '../placement/fairness';
import { createDraft, type Draft } from '../state/draft';
import type { Snake, RulesVersion } from '../state/game-state';
import { addWall, isFree, isWall } from '../state/grid';
import { addPiece } from '../state/pieces';
import { addSnakes } from './add-snakes';
import { isInRoom, generateMazeWalls } from './maze-walls';

/** Walls, listed pieces and snakes. Its version is 1 until something calls for a later one. */
function layOutAmong(options: ResolvedOptions, maze: Cell[]): Draft {
  const { cols, rows, walls, pieces = [], food } = options;
  const draft = createDraft(
    {
      status: 'ready',
      tick: 0,
      options,
      version: 1,
      twists: [],
      kinds: [],
      grid: Array.from({ length: rows }, () => Array<null>(cols).fill(null)),
      freeCells: cols * rows,
      deadEnds: {},
      walls: [],
      pieces: [],
      snakes: [],
      foods: [],
      lastFoodId: 0,
      nextNumber: null,
      pendingFoods: food.count,
      served: 0,
      listedCellsUsed: 0,
      meals: 0,
      lastMealTick: 0,
      timeMs: 0,
      events: [],
      twistEvents: [],
      winner: null,
    },
    null,
  );
  for (const wall of maze) addWall(draft, wall);
  for (const wall of walls) addWall(draft, wall);
  for (const piece of pieces) if (!isWall(draft.state, piece)) addPiece(draft, piece);
  addSnakes(draft);
  return draft;
}

/** The cells ahead of a snake, for as long as `goesOn` says. */
function cellsAhead(
  { state }: Draft,
  snake: Snake,
  goesOn: (cell: Cell, steps: number) => boolean,
): Cell[] {
  const shape = { ...state.options, wrap: false };
  const cells: Cell[] = [];
  let cell = neighbour(shape, snake.head, snake.direction);
  while (cell && goesOn(cell, cells.length + 1)) {
    cells.push(cell);
    cell = neighbour(shape, cell, snake.direction);
  }
  return cells;
}

/** The maze comes last, and leaves out the walls that would lie on a snake or just ahead of it. */
function layOutRoundSnakes(
  options: ResolvedOptions,
  maze: Cell[],
  isMaze: (cell: Cell) => boolean,
): Draft {
  const draft = layOutAmong(options, []);
  const wayOut = draft.state.snakes.flatMap((snake) =>
    cellsAhead(draft, snake, (cell, steps) => steps <= REACTION_STEPS || isMaze(cell)),
  );
  const keptClear = new Set(wayOut.map((cell) => toIndex(options, cell)));
  for (const wall of maze) {
    if (isFree(draft.state, wall) && !keptClear.has(toIndex(options, wall))) addWall(draft, wall);
  }
  draft.state.version = 2;
  return draft;
}

/** Puts down all but the food. From version 2, options that work on one seed work on all. */
export function layOut(options: ResolvedOptions, version: RulesVersion): Draft {
  const maze = generateMazeWalls(options);
  if (!maze.length || version === 1) return layOutAmong(options, maze);

  const isMazeAt = new Uint8Array(options.cols * options.rows);
  for (const wall of maze) isMazeAt[toIndex(options, wall)] = 1;
  const isMaze = (cell: Cell): boolean => !!isMazeAt[toIndex(options, cell)];
  try {
    const draft = layOutAmong(options, maze);
    // A placed snake chooses its start among the walls. One with cells of its own can't.
    const isAmbushed = (snake: Snake): boolean =>
      !!snakeOptionsOf(options)[snake.player]!.cells &&
      cellsAhead(draft, snake, (_, steps) => steps <= REACTION_STEPS).some(isMaze);
    if (options.atWall === 'stop' || !draft.state.snakes.some(isAmbushed)) return draft;
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
  return layOutRoundSnakes(options, maze, isMaze);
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

/** Throws what `layOut` would, but generates the maze only if that could be the cause. */
export function checkLayOut(options: ResolvedOptions, version: RulesVersion): void {
  const needsMaze = version === 1 && options.maze && mayNotFitMaze(options, options.maze.corridor);
  layOutAmong(options, needsMaze ? generateMazeWalls(options) : []);
}
