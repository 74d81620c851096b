import type { BoardSize } from '../board/cell';
import { fieldsOf, integer, oneOf, throwInvalid } from '../errors/checks';
import { MAZE_GENERATORS, type MazeAlgorithm } from '../mazes/mazes';
import { MAX_SIDE, MIN_SIDE } from './limits';
import type { MazeOptions } from './options';

const checkAlgorithm = oneOf(Object.keys(MAZE_GENERATORS) as MazeAlgorithm[]);
const checkMaze = fieldsOf<MazeOptions>({ algorithm: checkAlgorithm, corridor: integer(1, 10) });

/** Rooms and walls alternate along a side, with a room at each end. */
function checkMazeSide(name: string, side: number, corridor: number): void {
  const rooms = (side / corridor + 1) / 2;
  if (Number.isInteger(rooms)) return;
  const nearest = [Math.floor(rooms), Math.ceil(rooms)]
    .map((count) => (count * 2 - 1) * corridor)
    .filter((size) => size >= MIN_SIDE && size <= MAX_SIDE);
  const accepted = `an odd number times maze.corridor (${corridor}), such as ${nearest.join(' or ')}`;
  throwInvalid(name, accepted, side, 'invalid-option', { reason: 'maze-size', corridor, nearest });
}

/** Checks the `maze` option, and fills in what it lacks from the preset's maze and the defaults. */
export function resolveMaze(
  given: MazeOptions,
  preset: BoardSize & { maze?: MazeOptions | null },
): Required<MazeOptions> {
  const { algorithm, corridor = 1 } = { ...preset.maze, ...checkMaze(given, 'maze') };
  const maze = { algorithm: checkAlgorithm(algorithm, 'maze.algorithm'), corridor };
  checkMazeSide('cols', preset.cols, corridor);
  checkMazeSide('rows', preset.rows, corridor);
  return maze;
}
