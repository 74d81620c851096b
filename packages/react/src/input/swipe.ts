import type { Direction } from '@snake/core';
import type { GameStore } from '../store/game-store';
import { isBeingPlayed } from '../store/overview';
import { obey } from './commands';
import { couldScroll, createUnturner, type Offset } from './placement';
import { directionOf } from './stroke';
import { isOnField } from './targets';

/** In CSS pixels: more than a finger wobbles during a tap. */
const MIN_DISTANCE = 14;

interface Finger {
  /** What it came down on. */
  target: Element;
  /** Where it came down, or made its last turn. */
  origin: Offset;
  /** How far it has come from there, on the screen. */
  moved: Offset;
  unturn: (offset: Offset) => Offset;
  lastTurn?: Direction;
}

/** Follows the fingers on a board's field, each on its own, and steers by them. */
export interface Swipes {
  press(event: PointerEvent, board: Element): void;
  move(event: PointerEvent): void;
  lift(event: PointerEvent): void;
  follows(event: PointerEvent): boolean;
  /** Whether the fingers that are down are the game's, so that the page should see no movement. */
  isHolding(): boolean;
  /** Whether the latest gesture has made a turn. */
  hasSteered(): boolean;
}

export function createSwipes(store: GameStore): Swipes {
  const fingers = new Map<number, Finger>();
  let hasSteered = false;

  /** On a ready board, a swipe is the game's only if it takes no scrolling from the page. */
  function isOurs({ target, moved }: Finger): boolean {
    const { overview } = store.getState();
    if (isBeingPlayed(overview)) return true;
    const { status, people, can } = overview;
    if (status !== 'ready' || !people.length || !can.start || fingers.size > 1) return false;
    const direction = directionOf(moved, 0);
    return direction !== undefined && !couldScroll(target, direction);
  }

  return {
    press(event, board) {
      // A finger that was lifted off the board was never reported here.
      if (event.isPrimary) fingers.clear();
      if (!fingers.size) hasSteered = false;
      if (event.pointerType === 'mouse' || !isOnField(board, event)) return;
      const target = (event.composedPath()[0] as Element).closest('[data-snake-field]') ?? board;
      fingers.set(event.pointerId, {
        target,
        origin: { x: event.clientX, y: event.clientY },
        moved: { x: 0, y: 0 },
        unturn: createUnturner(target),
      });
    },
    move({ pointerId, clientX: x, clientY: y }) {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      finger.moved = { x: x - finger.origin.x, y: y - finger.origin.y };
      const direction = directionOf(finger.unturn(finger.moved), MIN_DISTANCE);
      if (!direction || !isOurs(finger)) return;
      // Measuring afresh from here lets one drag make several turns.
      finger.origin = { x, y };
      if (direction === finger.lastTurn) return;
      finger.lastTurn = direction;
      hasSteered = true;
      obey(store, direction);
    },
    lift: ({ pointerId }) => void fingers.delete(pointerId),
    follows: ({ pointerId }) => fingers.has(pointerId),
    isHolding: () => [...fingers.values()].some((finger) => hasSteered || isOurs(finger)),
    hasSteered: () => hasSteered,
  };
}
