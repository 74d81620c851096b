import type { Cell, Direction, GameState, ResolvedOptions } from '../index';

const STEPS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
export const WAYS = Object.keys(STEPS) as Direction[];

export const keyOf = ({ x, y }: Cell) => `${x},${y}`;

export function everyCell(cols: number, rows: number): Cell[] {
  return Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: Math.floor(i / cols) }));
}

export function isOnBoard({ cols, rows }: ResolvedOptions, { x, y }: Cell) {
  return x >= 0 && x < cols && y >= 0 && y < rows;
}

export function stepFrom({ cols, rows, wrap }: ResolvedOptions, cell: Cell, way: Direction): Cell {
  const x = cell.x + STEPS[way].x;
  const y = cell.y + STEPS[way].y;
  return wrap ? { x: (x + cols) % cols, y: (y + rows) % rows } : { x, y };
}

/** How many separate areas these walls leave. */
export function countAreas({ options }: GameState, walls: Cell[]): number {
  const open = new Map(everyCell(options.cols, options.rows).map((cell) => [keyOf(cell), cell]));
  for (const wall of walls) open.delete(keyOf(wall));
  let areas = 0;
  for (const start of open.values()) {
    areas++;
    const pending = [start];
    for (const cell of pending) {
      if (open.delete(keyOf(cell)))
        pending.push(...WAYS.map((way) => stepFrom(options, cell, way)));
    }
  }
  return areas;
}
