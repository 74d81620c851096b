import { opposite, type Cell, type Direction, type ResolvedOptions } from '@snake/core';
import { directionBetween, QUARTER_TURN, shift, STEPS, type Point } from './cells';
import { wrapped } from './layer';
import { clamp } from './numbers';

/** How a snake runs through one cell. A side is missing where the next cell doesn't touch it. */
export interface Joint {
  toHead?: Direction;
  toTail?: Direction;
}

/** One cell of a snake's spine. */
export interface Link extends Joint {
  cell: Cell;
  /** Which of the snake's cells it is, or -1 for a cell that the snake leaps over. */
  index: number;
}

/** The part of a joint that the snake covers, in cells from its centre towards the tail. */
export interface Stretch extends Joint {
  from: number;
  to: number;
}

/** A point on the spine, and the step of length 1 that leads on towards the tail. */
export interface Bearing extends Point {
  back: Point;
}

/** Links a snake's cells, head first, and fills in the cell under each leap. */
export function traceSpine(options: ResolvedOptions, cells: Cell[], direction: Direction): Link[] {
  const spine: Link[] = [];
  let toHead: Direction | undefined = direction;
  cells.forEach((cell, index) => {
    const next = cells[index + 1];
    const step = next && directionBetween(options, cell, next);
    const leap = next && !step ? directionBetween(options, cell, next, 2) : undefined;
    const toTail = step ?? leap;
    spine.push({ cell, index, toHead, toTail });
    toHead = toTail && opposite(toTail);
    if (leap)
      spine.push({ cell: wrapped(options, shift(cell, leap, 1)), index: -1, toHead, toTail });
  });
  return spine;
}

/**
 * How far from the centre a corner starts to curve. It opens as the head leaves and closes as the
 * tail comes, so that both ends still pass through the centre of every cell.
 */
export function bendOf({ from, to }: Stretch): number {
  return clamp(Math.min(-from, to), 0.001, 0.5);
}

/** Where the spine is, so far along from the cell's centre. Beyond the cell it runs straight on. */
export function bearingAt(stretch: Stretch, along: number): Bearing {
  const { toTail = opposite(stretch.toHead ?? 'right'), toHead = opposite(toTail) } = stretch;
  const [head, tail] = [STEPS[toHead], STEPS[toTail]];
  const bend = bendOf(stretch);
  const isCorner = head.x * tail.x + head.y * tail.y === 0;

  if (isCorner && Math.abs(along) < bend) {
    const angle = ((along / bend + 1) / 2) * QUARTER_TURN;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return {
      x: bend * (head.x * (1 - sin) + tail.x * (1 - cos)),
      y: bend * (head.y * (1 - sin) + tail.y * (1 - cos)),
      back: { x: tail.x * sin - head.x * cos, y: tail.y * sin - head.y * cos },
    };
  }
  const back = along < 0 ? STEPS[opposite(toHead)] : tail;
  return { x: back.x * along, y: back.y * along, back };
}
