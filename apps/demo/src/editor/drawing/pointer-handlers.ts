import type { Cell } from '@snake/core';
import type { DOMAttributes, PointerEvent } from 'react';
import type { BoardSize } from '../draft/draft';
import type { StrokeControls } from './use-stroke';

const SECONDARY_BUTTON = 2;

function clampIndex(value: number, count: number): number {
  return Math.min(Math.max(Math.floor(value), 0), count - 1);
}

/** The cell under a pointer, or the nearest edge cell if the pointer is outside the board. */
function cellUnder(
  { currentTarget, clientX, clientY }: PointerEvent,
  { cols, rows }: BoardSize,
): Cell {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: clampIndex(((clientX - left) / width) * cols, cols),
    y: clampIndex(((clientY - top) / height) * rows, rows),
  };
}

/** The pointers that are down on the board. It outlives renders, so the caller keeps it. */
export interface PressedPointers {
  /** The pointer that the current stroke belongs to. */
  owner?: { id: number; type: string };
  touches: Set<number>;
}

/**
 * Event handlers for drawing with a mouse, a pen or a finger. A stroke belongs to the pointer that
 * started it. The secondary button erases.
 */
export function createPointerHandlers(
  stroke: StrokeControls,
  size: BoardSize,
  moveCursor: (cell: Cell) => void,
  pointers: PressedPointers,
): DOMAttributes<HTMLElement> {
  /** Returns true if the pointer owned the stroke. */
  function release({ pointerId }: PointerEvent): boolean {
    pointers.touches.delete(pointerId);
    if (pointers.owner?.id !== pointerId) return false;
    pointers.owner = undefined;
    return true;
  }

  return {
    onPointerDown(event) {
      const { pointerId: id, pointerType: type, isPrimary, button } = event;
      const isErasing = button === SECONDARY_BUTTON;
      if (button && !isErasing) return;
      if (type === 'touch') {
        // The first finger on the screen: any touch that is still listed has ended unnoticed.
        if (isPrimary) pointers.touches.clear();
        pointers.touches.add(id);
      }

      // A touch during a pen or mouse stroke is a resting hand.
      if (
        pointers.owner &&
        pointers.owner.type !== 'touch' &&
        pointers.owner.id !== id &&
        type !== 'pen'
      )
        return;
      // A touch stroke was a resting hand if a pen follows, and a pinch if a second finger does.
      stroke.cancel();
      pointers.owner = undefined;
      if (type === 'touch' && pointers.touches.size > 1) return;

      pointers.owner = { id, type };
      event.currentTarget.setPointerCapture(id);
      const cell = cellUnder(event, size);
      moveCursor(cell);
      stroke.down(cell, isErasing ? 'erase' : undefined);
    },
    onPointerMove(event) {
      const isOwner = pointers.owner?.id === event.pointerId;
      // Other pointers only move the cursor, and only between strokes.
      if (!isOwner && (stroke.isDown || event.pointerType === 'touch')) return;
      const cell = cellUnder(event, size);
      moveCursor(cell);
      if (isOwner) stroke.move(cell);
    },
    onPointerUp: (event) => release(event) && stroke.up(),
    onPointerCancel: (event) => release(event) && stroke.cancel(),
    onContextMenu: (event) => event.preventDefault(),
  };
}

/** Event handlers that scroll a zoomed board when it is dragged. A finger scrolls it natively. */
export const PAN_HANDLERS: DOMAttributes<HTMLElement> = {
  onPointerMove({ currentTarget, buttons, pointerType, movementX, movementY }) {
    if (buttons && pointerType !== 'touch')
      currentTarget.closest('.drawing-board')!.scrollBy(-movementX, -movementY);
  },
};
