import { neighbour, type Cell, type Direction } from '@snake/core';
import type { DOMAttributes, KeyboardEvent } from 'react';
import type { BoardSize } from '../draft/draft';
import { needsDrag, type Tool } from '../draft/stroke';
import type { StrokeControls } from './use-stroke';

const ARROW_DIRECTIONS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

function findTarget(key: string, { x, y }: Cell, size: BoardSize): Cell | undefined {
  const direction = ARROW_DIRECTIONS[key];
  if (direction) return neighbour({ ...size, wrap: false }, { x, y }, direction) ?? { x, y };
  const jumps: Record<string, Cell> = {
    Home: { x: 0, y },
    End: { x: size.cols - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: size.rows - 1 },
  };
  return jumps[key];
}

interface KeyboardDrawing {
  stroke: StrokeControls;
  tool: Tool;
  size: BoardSize;
  cursor: Cell;
  moveCursor(cell: Cell): void;
}

/**
 * Event handlers for drawing with the keyboard. A stroke lasts while Shift is held, or between two
 * Enters.
 */
export function createKeyboardHandlers(keyboard: KeyboardDrawing): DOMAttributes<HTMLElement> {
  const { stroke, tool, size, cursor, moveCursor } = keyboard;

  function tap(instead?: Tool): void {
    stroke.down(cursor, instead);
    stroke.up();
  }

  /** Returns true if the key was handled. */
  function press({ key, shiftKey }: KeyboardEvent): boolean {
    const target = findTarget(key, cursor, size);
    if (target) {
      if (shiftKey && !stroke.isDown) stroke.down(cursor);
      moveCursor(target);
      stroke.move(target);
    } else if (key === 'Enter' || key === ' ') {
      if (stroke.isDown) stroke.up();
      else if (key === 'Enter' || needsDrag(tool)) stroke.down(cursor);
      else tap();
    } else if (key === 'Delete' || key === 'Backspace') tap('erase');
    else if (key === 'Escape' && stroke.isDown) stroke.cancel();
    else return false;
    return true;
  }

  return {
    onKeyDown(event) {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isShortcut && press(event)) event.preventDefault();
    },
    onKeyUp: ({ key }) => key === 'Shift' && stroke.up(),
    onBlur: stroke.up,
  };
}
