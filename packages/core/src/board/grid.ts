import type { GameState } from '../state/game-state';
import { NOWHERE, toCell, type Spot } from './geometry';

/** What lies on each cell, row by row. A tick copies only the rows that it writes to. */
export type Grid = number[][];

export const FREE = 0;
export const FOOD = 1;
export const WALL = 2;
/** A snake's cell holds `BODY + player` in its low bits, and the way along the body above them. */
export const BODY = 8;
export const CONTENT_BITS = 4;

export function read({ grid, options: { cols } }: GameState, spot: Spot): number {
  return spot === NOWHERE ? WALL : grid[(spot / cols) | 0]![spot % cols]!;
}

/** `FREE`, `FOOD`, `WALL` (as is everything past the edges) or `BODY + player`. */
export function contentOf(game: GameState, spot: Spot): number {
  return read(game, spot) & ((1 << CONTENT_BITS) - 1);
}

export function write(draft: GameState, spot: Spot, value: number): void {
  const { x, y } = toCell(draft.options, spot);
  let row = draft.grid[y]!;
  if (row === draft.sharedGrid?.[y]) row = draft.grid[y] = row.slice();
  draft.freeCells += Number(value === FREE) - Number(row[x] === FREE);
  row[x] = value;
}

export function buildWall(draft: GameState, spot: Spot): void {
  write(draft, spot, WALL);
  draft.walls.push(toCell(draft.options, spot));
}
