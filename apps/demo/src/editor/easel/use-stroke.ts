import { sameCell, type Cell } from '@snake/core';
import { useRef, useState, type RefObject } from 'react';
import { sizeOf, type Draft } from '../draft/draft';
import { applyStroke, cellsOf, extend, paintOf, type Stroke, type Tool } from '../draft/stroke';
import { MIRRORS, useToolbox } from './toolbox';
import { useInk } from './use-ink';

/** What the pointer and the keyboard both draw with. */
export interface Pen {
  isDown: boolean;
  /** @param tool In place of the chosen one. */
  down(cell: Cell, tool?: Tool): void;
  move(cell: Cell): void;
  up(): void;
  cancel(): void;
}

export interface StrokeHandlers {
  onStroke(stroke: Stroke): void;
  /** A snake bends as it is dragged, so the board itself has to show it. */
  onPreview(draft: Draft | undefined): void;
}

export function useStroke(
  canvas: RefObject<HTMLCanvasElement | null>,
  draft: Draft,
  { onStroke, onPreview }: StrokeHandlers,
): Pen {
  const { tool: chosen, mirror } = useToolbox();
  const ink = useInk(canvas, sizeOf(draft), paintOf(chosen));
  const stroke = useRef<Stroke>(undefined);
  const [isDown, setDown] = useState(false);

  function show(next: Stroke): void {
    stroke.current = next;
    if (paintOf(next.tool)) ink.show(cellsOf(draft, next), next.tool === 'erase');
    else if (next.path.length > 1) onPreview(applyStroke(draft, next));
  }

  function lift(): Stroke | undefined {
    const ended = stroke.current;
    stroke.current = undefined;
    setDown(false);
    onPreview(undefined);
    // The ink stays until the board beneath has had a frame in which to catch up.
    requestAnimationFrame(() => requestAnimationFrame(() => stroke.current || ink.wipe()));
    return ended;
  }

  return {
    isDown,
    down(cell, tool = chosen) {
      ink.wipe();
      setDown(true);
      show({ tool, path: [cell], axes: MIRRORS[mirror] });
    },
    move(cell) {
      const { current } = stroke;
      if (current && !sameCell(current.path.at(-1), cell)) show(extend(current, cell));
    },
    up() {
      const ended = stroke.current && lift();
      if (ended) onStroke(ended);
    },
    cancel: () => void (stroke.current && lift()),
  };
}
