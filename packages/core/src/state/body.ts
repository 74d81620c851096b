/*
 * A body is a doubly linked list inside the grid. Both ends can change in constant time, and it is
 * reversed by reading the ranks the other way. Linked cells needn't touch (wrap, portals), and a
 * cell can hold several segments, which their ranks tell apart.
 */
import type { Cell } from '../board/cell';
import type { Draft } from './draft';
import type { GameState, Segment, Snake } from './game-state';
import { removeOccupant, occupantsOf, addOccupant, replaceOccupant } from './grid';

/** How far a segment is from its snake's head. */
export function segmentIndex({ headRank }: Snake, { rank }: Segment): number {
  return Math.abs(headRank - rank);
}

/** The segment that is `index` cells from the head, given the cell on which it lies. */
function segmentAt(state: GameState, snake: Snake, cell: Cell, index: number): Segment {
  const rank = snake.headRank - index * snake.rankStep;
  return occupantsOf(state, cell).find(
    (one) => one.type === 'segment' && one.player === snake.player && one.rank === rank,
  ) as Segment;
}

function towardsTail({ rankStep }: Snake, { lower, higher }: Segment): Cell {
  return (rankStep > 0 ? lower : higher)!;
}

function towardsHead({ rankStep }: Snake, { lower, higher }: Segment): Cell {
  return (rankStep > 0 ? higher : lower)!;
}

/** Calls `callback` for each segment of a snake, head first. */
export function forEachSegment(
  state: GameState,
  snake: Snake,
  callback: (cell: Cell, segment: Segment) => void,
): void {
  for (let index = 0, cell = snake.head; index < snake.length; index++) {
    const segment = segmentAt(state, snake, cell, index);
    callback(cell, segment);
    cell = towardsTail(snake, segment);
  }
}

/** Copies of a snake's cells, head first. */
export function bodyOf(state: GameState, snake: Snake): Cell[] {
  const cells: Cell[] = [];
  forEachSegment(state, snake, ({ x, y }) => cells.push({ x, y }));
  return cells;
}

export function neckOf(state: GameState, snake: Snake): Cell | undefined {
  return snake.length > 1 ? towardsTail(snake, segmentAt(state, snake, snake.head, 0)) : undefined;
}

/** A segment between the cell behind it and the cell ahead. */
function createSegment(
  { player, rankStep }: Snake,
  rank: number,
  layer: number | null,
  behind: Cell | null,
  ahead: Cell | null,
): Segment {
  return rankStep > 0
    ? { type: 'segment', player, rank, lower: behind, higher: ahead, layer }
    : { type: 'segment', player, rank, lower: ahead, higher: behind, layer };
}

export function addHead(draft: Draft, snake: Snake, cell: Cell): void {
  const neck = snake.length ? snake.head : null;
  if (neck) {
    const old = segmentAt(draft.state, snake, neck, 0);
    replaceOccupant(
      draft,
      neck,
      old,
      createSegment(snake, old.rank, old.layer, towardsTail(snake, old), cell),
    );
  } else {
    snake.tail = cell;
  }
  snake.head = cell;
  snake.headRank += snake.rankStep;
  snake.length++;
  addOccupant(draft, cell, createSegment(snake, snake.headRank, snake.layer, neck, null));
}

/** Returns the cell that the tail has left. */
export function removeTail(draft: Draft, snake: Snake): Cell {
  const { tail } = snake;
  snake.length--;
  const segment = segmentAt(draft.state, snake, tail, snake.length);
  removeOccupant(draft, tail, segment);
  if (snake.length) snake.tail = towardsHead(snake, segment);
  return tail;
}

export function swapEnds(snake: Snake): void {
  [snake.head, snake.tail] = [snake.tail, snake.head];
  snake.headRank -= (snake.length - 1) * snake.rankStep;
  snake.rankStep = snake.rankStep > 0 ? -1 : 1;
}
