import { opposite, type Cell, type Direction, type ResolvedOptions } from '@snake/core';
import { directionBetween, QUARTER_TURN, movePoint, UNIT_VECTORS, type Point } from './geometry';
import { wrapCell } from './sprite-layer';
import { clamp } from './math';

/**
 * The sides through which a snake enters and leaves a cell. One is missing if the next cell isn't
 * adjacent.
 */
interface ConnectedSides {
  toHead?: Direction;
  toTail?: Direction;
}

/** One cell of the path that a snake's body follows. */
export interface PathCell extends ConnectedSides {
  cell: Cell;
  /** The index in the snake's cells, or -1 for a cell that the snake leaps over. */
  index: number;
}

/**
 * The range that the snake covers, in cells from this cell's centre. Positive is towards the tail.
 */
export interface CellSpan extends ConnectedSides {
  from: number;
  to: number;
}

/** A point on the path. `back` is the unit vector that points along the path towards the tail. */
export interface PathPoint extends Point {
  back: Point;
}

/** Lists a snake's cells with their connections, head first, including any that it leaps over. */
export function traceSnakePath(
  options: ResolvedOptions,
  cells: Cell[],
  direction: Direction,
): PathCell[] {
  const path: PathCell[] = [];
  let toHead: Direction | undefined = direction;
  cells.forEach((cell, index) => {
    const next = cells[index + 1];
    const step = next && directionBetween(options, cell, next);
    const leap = next && !step ? directionBetween(options, cell, next, 2) : undefined;
    const toTail = step ?? leap;
    path.push({ cell, index, toHead, toTail });
    toHead = toTail && opposite(toTail);
    if (leap)
      path.push({ cell: wrapCell(options, movePoint(cell, leap, 1)), index: -1, toHead, toTail });
  });
  return path;
}

/**
 * The radius of a corner. It is 0 while the head or the tail is in the cell, so that both pass
 * through the centre of every cell.
 */
export function cornerRadius({ from, to }: CellSpan): number {
  return clamp(Math.min(-from, to), 0.001, 0.5);
}

/**
 * The point `along` cells from the cell's centre. Outside the cell, the path continues straight.
 */
export function pathPointAt(span: CellSpan, along: number): PathPoint {
  const { toTail = opposite(span.toHead ?? 'right'), toHead = opposite(toTail) } = span;
  const [head, tail] = [UNIT_VECTORS[toHead], UNIT_VECTORS[toTail]];
  const radius = cornerRadius(span);
  const isCorner = head.x * tail.x + head.y * tail.y === 0;

  if (isCorner && Math.abs(along) < radius) {
    const angle = ((along / radius + 1) / 2) * QUARTER_TURN;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return {
      x: radius * (head.x * (1 - sin) + tail.x * (1 - cos)),
      y: radius * (head.y * (1 - sin) + tail.y * (1 - cos)),
      back: { x: tail.x * sin - head.x * cos, y: tail.y * sin - head.y * cos },
    };
  }
  const back = along < 0 ? UNIT_VECTORS[opposite(toHead)] : tail;
  return { x: back.x * along, y: back.y * along, back };
}
