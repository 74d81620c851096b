import { opposite, type Cell, type Direction } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import {
  cutSnakes,
  emptyDraft,
  inReadingOrder,
  isInside,
  sizeOf,
  type Draft,
  type Size,
} from './draft';
import { reflect, type Axis } from './shapes';

/** Rows and columns come and go at the bottom and the right. */
export function resize(draft: Draft, size: Size): Draft {
  const fits = (cell: Cell): boolean => isInside(size, cell);
  const walls = Array.from({ length: size.rows }, (_, y) =>
    (draft.walls[y] ?? '').slice(0, size.cols).padEnd(size.cols, LEVEL_SYMBOLS.floor),
  );
  return {
    ...draft,
    walls,
    foods: draft.foods.filter(fits),
    pieces: draft.pieces.filter(fits),
    snakes: cutSnakes(draft.snakes, (cell) => !fits(cell)),
    text: undefined,
  };
}

const WAYS_ALONG: Record<Axis, Direction[]> = { across: ['left', 'right'], down: ['up', 'down'] };

/** Turns the whole board into its mirror image. */
export function flip(draft: Draft, axis: Axis): Draft {
  const move = <T extends Cell>(cell: T): T => reflect(sizeOf(draft), axis, cell);
  const turn = (way: Direction): Direction =>
    WAYS_ALONG[axis].includes(way) ? opposite(way) : way;
  const pieces = draft.pieces.map((piece) =>
    move(piece.heading ? { ...piece, heading: turn(piece.heading) } : piece),
  );
  return {
    ...draft,
    walls:
      axis === 'down'
        ? draft.walls.toReversed()
        : draft.walls.map((row) => row.split('').reverse().join('')),
    foods: draft.foods.map(move),
    pieces: inReadingOrder(pieces),
    snakes: draft.snakes.map((snake) => ({
      ...snake,
      cells: snake.cells.map(move),
      direction: turn(snake.direction),
    })),
    text: undefined,
  };
}

/** An empty board of the same size, with the same rules. */
export function clear(draft: Draft): Draft {
  return { ...draft, ...emptyDraft(sizeOf(draft)), rules: draft.rules, text: undefined };
}
