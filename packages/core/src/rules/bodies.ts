// Every segment is added and removed here, so that the twists' `onEnter` and `onLeave` see them all.
import { directionBetween, type Cell } from '../board/cell';
import { opposite } from '../board/direction';
import type { SnakeStart } from '../placement/snake-start';
import { addHead, bodyOf, removeTail } from '../state/body';
import type { Draft } from '../state/draft';
import type { Snake } from '../state/game-state';

function callSegmentHook(
  { twists, phase }: Draft,
  hook: 'onEnter' | 'onLeave',
  { player }: Snake,
  { x, y }: Cell,
): void {
  // A snake that is spawning may still be moved, so `reportSpawn` calls the hooks later.
  if (phase === 'spawning') return;
  for (const { twist, game } of twists) twist[hook]?.(game, { x, y, player });
}

export function advanceHead(draft: Draft, snake: Snake, cell: Cell): void {
  addHead(draft, snake, cell);
  callSegmentHook(draft, 'onEnter', snake, cell);
}

export function cutTail(draft: Draft, snake: Snake, cells: number): void {
  for (let i = 0; i < cells && snake.length; i++)
    callSegmentHook(draft, 'onLeave', snake, removeTail(draft, snake));
}

/** Puts a snake on the board, one segment at a time from the tail to the head. */
export function placeBody(draft: Draft, snake: Snake, { cells, direction }: SnakeStart): void {
  const [head, neck] = cells;
  snake.direction = direction;
  snake.back = (neck && directionBetween(draft.state.options, head!, neck)) ?? opposite(direction);
  snake.turns = [];
  for (let i = cells.length - 1; i >= 0; i--) advanceHead(draft, snake, cells[i]!);
}

/** Calls `onSpawn` for snakes that have just been placed, and then `onEnter` for each segment. */
export function reportSpawn(draft: Draft, snakes: Snake[]): void {
  for (const { twist, game } of draft.twists) {
    for (const { player } of snakes) twist.onSpawn?.(game, { player });
  }
  draft.phase = 'moved';
  for (const snake of draft.twists.length ? snakes : []) {
    for (const cell of bodyOf(draft.state, snake).reverse())
      callSegmentHook(draft, 'onEnter', snake, cell);
  }
}
