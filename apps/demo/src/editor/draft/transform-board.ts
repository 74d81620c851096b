import { opposite, type Cell, type Direction } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import {
  truncateSnakes,
  emptyDraft,
  inReadingOrder,
  isInside,
  sizeOf,
  type Draft,
  type BoardSize,
} from './draft';
import { mirrorCell, type MirrorAxis } from './shapes';

/** Adds or removes rows at the bottom and columns on the right. */
export function resizeBoard(draft: Draft, size: BoardSize): Draft {
  const fits = (cell: Cell): boolean => isInside(size, cell);
  const walls = Array.from({ length: size.rows }, (_, y) =>
    (draft.walls[y] ?? '').slice(0, size.cols).padEnd(size.cols, LEVEL_SYMBOLS.floor),
  );
  return {
    ...draft,
    walls,
    foods: draft.foods.filter(fits),
    pieces: draft.pieces.filter(fits),
    snakes: truncateSnakes(draft.snakes, (cell) => !fits(cell)),
    text: undefined,
  };
}

const DIRECTIONS_ALONG: Record<MirrorAxis, Direction[]> = {
  across: ['left', 'right'],
  down: ['up', 'down'],
};

/** Turns the whole board into its mirror image. */
export function flipBoard(draft: Draft, axis: MirrorAxis): Draft {
  const move = <T extends Cell>(cell: T): T => mirrorCell(sizeOf(draft), axis, cell);
  const turn = (direction: Direction): Direction =>
    DIRECTIONS_ALONG[axis].includes(direction) ? opposite(direction) : direction;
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
export function clearBoard(draft: Draft): Draft {
  return { ...draft, ...emptyDraft(sizeOf(draft)), rules: draft.rules, text: undefined };
}
