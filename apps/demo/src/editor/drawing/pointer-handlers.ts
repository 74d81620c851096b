import type { Cell } from '@snake/core';
import type { DOMAttributes, PointerEvent } from 'react';
import type { BoardSize } from '../draft/draft';
import type { StrokeControls } from './use-stroke';

const SECONDARY_BUTTON = 2;

function clampIndex(value: number, count: number): number {
  return Math.min(Math.max(Math.floor(value), 0), count - 1);
}

/** A drag that strays off the board keeps to its edge. */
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

/** Drawing by mouse, stroke or finger. The secondary button erases. */
export function createPointerHandlers(
  stroke: StrokeControls,
  size: BoardSize,
  point: (cell: Cell) => void,
): DOMAttributes<HTMLElement> {
  return {
    onPointerDown(event) {
      // A second finger means a pinch, or a slip.
      if (!event.isPrimary) return stroke.cancel();
      const isErasing = event.button === SECONDARY_BUTTON;
      if (event.button && !isErasing) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cell = cellUnder(event, size);
      point(cell);
      stroke.down(cell, isErasing ? 'erase' : undefined);
    },
    onPointerMove(event) {
      // A mouse that merely passes over mustn't take up a stroke that the keys began.
      const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
      if (!event.isPrimary || (stroke.isDown && !isDragging)) return;
      const cell = cellUnder(event, size);
      point(cell);
      stroke.move(cell);
    },
    onPointerUp: stroke.up,
    onPointerCancel: stroke.cancel,
    onContextMenu: (event) => event.preventDefault(),
  };
}

/** Dragging a zoomed board about. A finger needs no help to scroll it. */
export const PAN_HANDLERS: DOMAttributes<HTMLElement> = {
  onPointerMove({ currentTarget, buttons, pointerType, movementX, movementY }) {
    if (buttons && pointerType !== 'touch')
      currentTarget.closest('.drawing-board')!.scrollBy(-movementX, -movementY);
  },
};
