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

/** The game options, without the ones that come from the drawn board. */
export type DraftRules = Omit<
  GameOptions<AnyTwistName>,
  'cols' | 'rows' | 'walls' | 'maze' | 'snakes' | 'pieces'
>;

/**
 * A level that is being edited, which may be unplayable. It is plain JSON, with one item per cell
 * at most.
 */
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
  /** True if the goal is to eat all the drawn food. */
  eatAll?: boolean;
  turns?: boolean;
  skill?: RivalLevel;
  /** The Text tab's contents exactly as typed, even with errors. Drawing on the board clears it. */
  text?: string;
  /** The comment lines of `text`. They are kept when `text` is cleared. */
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

/** The direction from a cell to an adjacent one, or `undefined` if they aren't adjacent. */
export function directionBetween(from: Cell, to: Cell): Direction | undefined {
  return directions.find((direction) => sameCell(neighbour(INFINITE_BOARD, from, direction), to));
}

/**
 * Cuts each snake off at its first cell that `shouldRemove` matches. A snake without a head is
 * removed.
 */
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
