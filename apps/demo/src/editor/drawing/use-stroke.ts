import { sameCell, type Cell } from '@snake/core';
import { useRef, useState, type RefObject } from 'react';
import { sizeOf, type Draft } from '../draft/draft';
import {
  applyStroke,
  cellsOfStroke,
  extendStroke,
  contentOfTool,
  type Stroke,
  type Tool,
} from '../draft/stroke';
import { MIRROR_MODES, useToolSettings } from './tool-settings';
import { useStrokeOverlay } from './use-stroke-overlay';

/** Starts, extends and ends a stroke. The pointer and keyboard handlers share it. */
export interface StrokeControls {
  isDown: boolean;
  /** @param tool Overrides the selected tool. */
  down(cell: Cell, tool?: Tool): void;
  move(cell: Cell): void;
  up(): void;
  cancel(): void;
}

export interface StrokeHandlers {
  onStroke(stroke: Stroke): void;
  /**
   * Shows a temporary draft on the board. Tile images can't show a snake's bends while it is
   * dragged.
   */
  onPreview(draft: Draft | undefined): void;
}

export function useStroke(
  canvas: RefObject<HTMLCanvasElement | null>,
  draft: Draft,
  { onStroke, onPreview }: StrokeHandlers,
): StrokeControls {
  const { tool: chosen, mirror } = useToolSettings();
  const overlay = useStrokeOverlay(canvas, sizeOf(draft), contentOfTool(chosen));
  const stroke = useRef<Stroke>(undefined);
  const [isDown, setDown] = useState(false);

  function show(next: Stroke): void {
    stroke.current = next;
    if (contentOfTool(next.tool)) overlay.show(cellsOfStroke(draft, next), next.tool === 'erase');
    else if (next.path.length > 1) onPreview(applyStroke(draft, next));
  }

  function endStroke(): Stroke | undefined {
    const ended = stroke.current;
    stroke.current = undefined;
    setDown(false);
    onPreview(undefined);
    // Clear the overlay only after the board has repainted, so that the stroke doesn't flicker.
    requestAnimationFrame(() => requestAnimationFrame(() => stroke.current || overlay.clear()));
    return ended;
  }

  return {
    isDown,
    down(cell, tool = chosen) {
      overlay.clear();
      setDown(true);
      show({ tool, path: [cell], axes: MIRROR_MODES[mirror] });
    },
    move(cell) {
      const { current } = stroke;
      if (current && !sameCell(current.path.at(-1), cell)) show(extendStroke(current, cell));
    },
    up() {
      const ended = stroke.current && endStroke();
      if (ended) onStroke(ended);
    },
    cancel: () => void (stroke.current && endStroke()),
  };
}
