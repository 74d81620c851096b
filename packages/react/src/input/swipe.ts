import type { Direction } from '@snake/core';
import type { BaseStore } from '../store/base-store';
import { isBeingPlayed } from '../store/ui-state';
import { runCommand } from './commands';
import { couldScroll, createScreenToLocal, type Offset } from './swipe-geometry';
import { directionOfOffset } from './offset-direction';
import { isEventOnField } from './event-targets';

/** In CSS pixels. It is more than a finger moves during a tap. */
const MIN_DISTANCE = 14;

interface Finger {
  /** The field that the finger touched. */
  target: Element;
  /** Where the finger touched, or where it made its last turn. */
  origin: Offset;
  /** The offset from `origin`, on the screen. */
  moved: Offset;
  toLocal: (offset: Offset) => Offset;
  lastTurn?: Direction;
}

/** Tracks each finger on a board's field, and turns the snake when one swipes. */
export interface SwipeTracker {
  down(event: PointerEvent, board: Element): void;
  move(event: PointerEvent): void;
  up(event: PointerEvent): void;
  isTracking(event: PointerEvent): boolean;
  /** Whether the current touch controls the game, so that the page must not scroll. */
  isCapturing(): boolean;
  /** Whether the latest gesture has made a turn. */
  hasSteered(): boolean;
}

export function createSwipeTracker(store: BaseStore): SwipeTracker {
  const fingers = new Map<number, Finger>();
  let hasSteered = false;

  /** On a ready board, a swipe controls the game only if it couldn't scroll the page instead. */
  function isGameSwipe({ target, moved }: Finger): boolean {
    const { ui } = store.getState();
    if (isBeingPlayed(ui)) return true;
    const { status, humans, can } = ui;
    if (status !== 'ready' || !humans.length || !can.start || fingers.size > 1) return false;
    const direction = directionOfOffset(moved, 0);
    return direction !== undefined && !couldScroll(target, direction);
  }

  return {
    down(event, board) {
      // A finger that was lifted outside the board sent no event here, so forget the old ones.
      if (event.isPrimary) fingers.clear();
      if (!fingers.size) hasSteered = false;
      if (event.pointerType === 'mouse' || !isEventOnField(board, event)) return;
      const target = (event.composedPath()[0] as Element).closest('[data-snake-field]') ?? board;
      fingers.set(event.pointerId, {
        target,
        origin: { x: event.clientX, y: event.clientY },
        moved: { x: 0, y: 0 },
        toLocal: createScreenToLocal(target),
      });
    },
    move({ pointerId, clientX: x, clientY: y }) {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      finger.moved = { x: x - finger.origin.x, y: y - finger.origin.y };
      const direction = directionOfOffset(finger.toLocal(finger.moved), MIN_DISTANCE);
      if (!direction || !isGameSwipe(finger)) return;
      // Moving the origin lets one drag make several turns.
      finger.origin = { x, y };
      if (direction === finger.lastTurn) return;
      finger.lastTurn = direction;
      hasSteered = true;
      runCommand(store, direction);
    },
    up: ({ pointerId }) => void fingers.delete(pointerId),
    isTracking: ({ pointerId }) => fingers.has(pointerId),
    isCapturing: () => [...fingers.values()].some((finger) => hasSteered || isGameSwipe(finger)),
    hasSteered: () => hasSteered,
  };
}
