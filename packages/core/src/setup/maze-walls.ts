import type { Cell } from '../board/cell';
import { toCell, toIndex } from '../board/cell-index';
import { MAZE_GENERATORS } from '../mazes/mazes';
import type { ResolvedOptions } from '../options/options';
import { createRandom } from '../random/random';
import { addWork } from '../work/count-work';

/** A maze is a grid of squares, each `corridor` cells wide. This gives the square that holds a cell. */
function squareOf({ x, y }: Cell, corridor: number): Cell {
  return { x: Math.floor(x / corridor), y: Math.floor(y / corridor) };
}

/** Squares with even coordinates are rooms, whatever the seed. */
export function isInRoom(cell: Cell, corridor: number): boolean {
  const { x, y } = squareOf(cell, corridor);
  return x % 2 === 0 && y % 2 === 0;
}

/** The walls of the options' maze, if they have one, in reading order. */
export function generateMazeWalls(options: ResolvedOptions): Cell[] {
  const { cols, rows, seed, maze } = options;
  if (!maze) return [];
  const { algorithm, corridor } = maze;
  const rooms = { cols: (cols / corridor + 1) / 2, rows: (rows / corridor + 1) / 2 };

  addWork(cols * rows * 8);
  const isDoor = new Uint8Array(cols * rows);
  MAZE_GENERATORS[algorithm](rooms, createRandom(seed, 'maze 0'), (a, b) => {
    const [from, to] = [toCell(rooms, a), toCell(rooms, b)];
    isDoor[toIndex(options, { x: from.x + to.x, y: from.y + to.y })] = 1;
  });

  const walls: Cell[] = [];
  for (let index = 0; index < cols * rows; index++) {
    const cell = toCell(options, index);
    if (!isInRoom(cell, corridor) && !isDoor[toIndex(options, squareOf(cell, corridor))])
      walls.push(cell);
  }
  return walls;
}
