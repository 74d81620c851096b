import {
  directions,
  neighbour,
  sameCell,
  type Cell,
  type Direction,
  type GameOptions,
  type Piece,
  type SnakeOptions,
} from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import type { AnyTwistName } from '../../twists/names';

export interface DrawnSnake extends SnakeOptions {
  cells: readonly Cell[];
  direction: Direction;
}

/** The library's options, but for those that are drawn. */
export type DraftRules = Omit<
  GameOptions<AnyTwistName>,
  'cols' | 'rows' | 'walls' | 'maze' | 'snakes' | 'pieces'
>;

/** A level as it is being made, playable or not. It is plain JSON, and a cell holds one thing. */
export interface Draft {
  /** A row of `#` and `.` for each row of the board. */
  walls: readonly string[];
  /** In the order in which they were drawn. */
  foods: readonly Cell[];
  /** In reading order. */
  pieces: readonly Piece[];
  /** The first is the player's. With none, the game places one. */
  snakes: readonly DrawnSnake[];
  rules: DraftRules;
  /** Whether the goal is to eat all that is drawn, however much that comes to be. */
  eatAll?: boolean;
  turns?: boolean;
  skill?: RivalLevel;
  /** The text as it was typed, mistakes and all, until the board is next drawn on. */
  text?: string;
  /** The comment lines of that text, which outlast it. */
  comments?: readonly string[];
}

export interface BoardSize {
  cols: number;
  rows: number;
}

export function sizeOf({ walls }: Pick<Draft, 'walls'>): BoardSize {
  return { cols: walls[0]!.length, rows: walls.length };
}

export function emptyDraft({ cols, rows }: BoardSize): Draft {
  const walls = Array<string>(rows).fill(LEVEL_SYMBOLS.floor.repeat(cols));
  return { walls, foods: [], pieces: [], snakes: [], rules: {} };
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function isWall({ walls }: Pick<Draft, 'walls'>, { x, y }: Cell): boolean {
  return walls[y]?.[x] === LEVEL_SYMBOLS.wall;
}

/** The cells that have this character, in reading order. */
export function findCellsWith(rows: readonly string[], mark: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) cells.push({ x, y });
  });
  return cells;
}

export function isInside({ cols, rows }: BoardSize, { x, y }: Cell): boolean {
  return x >= 0 && x < cols && y >= 0 && y < rows;
}

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function inReadingOrder<T extends Cell>(cells: readonly T[]): T[] {
  return cells.toSorted((a, b) => a.y - b.y || a.x - b.x);
}

const INFINITE_BOARD = { cols: Infinity, rows: Infinity, wrap: false };

/** The way from a cell to one that is beside it. */
export function directionBetween(from: Cell, to: Cell): Direction | undefined {
  return directions.find((way) => sameCell(neighbour(INFINITE_BOARD, from, way), to));
}

/** The snakes, each cut off at its first cell that has to go. One that loses its head is gone. */
export function truncateSnakes(
  snakes: Draft['snakes'],
  shouldRemove: (cell: Cell, index: number, cells: readonly Cell[]) => boolean,
): DrawnSnake[] {
  return snakes.flatMap((snake) => {
    const cut = snake.cells.findIndex(shouldRemove);
    if (cut === 0) return [];
    return cut < 0 ? snake : { ...snake, cells: snake.cells.slice(0, cut), length: undefined };
  });
}
