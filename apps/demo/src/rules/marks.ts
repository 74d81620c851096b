import { directions, neighbour, sameCell, type Cell, type SnakeOptions } from '@snake/core';

/** The characters that `parseLevel` reads. */
export const MARKS = { wall: '#', floor: '.', food: '$', body: 'o' } as const;
export const HEADS = { up: '^', right: '>', down: 'v', left: '<' } as const;

interface Board {
  cols: number;
  rows: number;
  walls: readonly Cell[];
  foods: readonly Cell[];
  snakes: readonly SnakeOptions[];
  /** Further cells, each with a character of its own. */
  others?: readonly (Cell & { mark: string })[];
}

/** A board's rows as text. Unlike `formatLevel`, it needs no game, so the board may be unplayable. */
export function writeMarks({ cols, rows, walls, foods, snakes, others = [] }: Board): string[] {
  const grid = Array.from({ length: rows }, () => Array<string>(cols).fill(MARKS.floor));
  for (const { x, y } of foods) grid[y]![x] = MARKS.food;
  for (const { x, y, mark } of others) grid[y]![x] = mark;
  for (const { x, y } of walls) grid[y]![x] = MARKS.wall;
  for (const { cells = [], direction } of snakes) {
    const [head, neck] = cells;
    const awayFromNeck = directions.find(
      (way) => neck && sameCell(neighbour({ cols, rows, wrap: false }, neck, way), head),
    );
    for (const { x, y } of cells) grid[y]![x] = MARKS.body;
    if (head) grid[head.y]![head.x] = HEADS[direction ?? awayFromNeck ?? 'right'];
  }
  return grid.map((row) => row.join(''));
}
