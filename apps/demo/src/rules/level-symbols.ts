import { directions, neighbour, sameCell, type Cell, type SnakeOptions } from '@snake/core';

/** The characters that `parseLevel` reads. */
export const LEVEL_SYMBOLS = { wall: '#', floor: '.', food: '$', body: 'o' } as const;
export const HEAD_SYMBOLS = { up: '^', right: '>', down: 'v', left: '<' } as const;

interface Board {
  cols: number;
  rows: number;
  walls: readonly Cell[];
  foods: readonly Cell[];
  snakes: readonly SnakeOptions[];
  /** Extra cells, each with its own symbol. */
  others?: readonly (Cell & { mark: string })[];
}

/** A board's rows as text. Unlike `formatLevel`, it needs no game, so the board may be unplayable. */
export function formatBoardRows({
  cols,
  rows,
  walls,
  foods,
  snakes,
  others = [],
}: Board): string[] {
  const grid = Array.from({ length: rows }, () => Array<string>(cols).fill(LEVEL_SYMBOLS.floor));
  for (const { x, y } of foods) grid[y]![x] = LEVEL_SYMBOLS.food;
  for (const { x, y, mark } of others) grid[y]![x] = mark;
  for (const { x, y } of walls) grid[y]![x] = LEVEL_SYMBOLS.wall;
  for (const { cells = [], direction } of snakes) {
    const [head, neck] = cells;
    const awayFromNeck = directions.find(
      (direction) =>
        neck && sameCell(neighbour({ cols, rows, wrap: false }, neck, direction), head),
    );
    for (const { x, y } of cells) grid[y]![x] = LEVEL_SYMBOLS.body;
    if (head) grid[head.y]![head.x] = HEAD_SYMBOLS[direction ?? awayFromNeck ?? 'right'];
  }
  return grid.map((row) => row.join(''));
}
