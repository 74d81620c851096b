import { neighbour, type Cell, type Direction } from '@snake/core';
import type { DOMAttributes, KeyboardEvent } from 'react';
import type { Size } from '../draft/draft';
import { isDragged, type Tool } from '../draft/stroke';
import type { Pen } from './use-stroke';

const WAYS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

function findTarget(key: string, { x, y }: Cell, size: Size): Cell | undefined {
  const way = WAYS[key];
  if (way) return neighbour({ ...size, wrap: false }, { x, y }, way) ?? { x, y };
  const jumps: Record<string, Cell> = {
    Home: { x: 0, y },
    End: { x: size.cols - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: size.rows - 1 },
  };
  return jumps[key];
}

interface Keyboard {
  pen: Pen;
  tool: Tool;
  size: Size;
  cursor: Cell;
  moveCursor(cell: Cell): void;
}

/** Drawing by keys. A stroke lasts while Shift is held, or from one Enter to the next. */
export function drawByKeys(keyboard: Keyboard): DOMAttributes<HTMLElement> {
  const { pen, tool, size, cursor, moveCursor } = keyboard;

  function tap(instead?: Tool): void {
    pen.down(cursor, instead);
    pen.up();
  }

  /** Returns whether the key was the board's. */
  function press({ key, shiftKey }: KeyboardEvent): boolean {
    const target = findTarget(key, cursor, size);
    if (target) {
      if (shiftKey && !pen.isDown) pen.down(cursor);
      moveCursor(target);
      pen.move(target);
    } else if (key === 'Enter' || key === ' ') {
      if (pen.isDown) pen.up();
      else if (key === 'Enter' || isDragged(tool)) pen.down(cursor);
      else tap();
    } else if (key === 'Delete' || key === 'Backspace') tap('erase');
    else if (key === 'Escape' && pen.isDown) pen.cancel();
    else return false;
    return true;
  }

  return {
    onKeyDown(event) {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isShortcut && press(event)) event.preventDefault();
    },
    onKeyUp: ({ key }) => key === 'Shift' && pen.up(),
    onBlur: pen.up,
  };
}
