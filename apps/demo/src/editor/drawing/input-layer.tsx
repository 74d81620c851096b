import { sameCell, type Cell, type GameState } from '@snake/core';
import { SnakeCell, SnakeLayer } from '@snake/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { sizeOf, type Draft } from '../draft/draft';
import type { DraftIssue } from '../validation/find-issues';
import { EDITOR_WORDS } from '../words/editor-words';
import { describeCell } from './describe-cell';
import { createKeyboardHandlers } from './keyboard-handlers';
import { IssueMarkers } from './issue-markers';
import { createPointerHandlers, PAN_HANDLERS, type PressedPointers } from './pointer-handlers';
import { useToolSettings } from './tool-settings';
import { useStroke, type StrokeHandlers } from './use-stroke';

export interface InputLayerProps extends StrokeHandlers {
  draft: Draft;
  state: GameState;
  issues: DraftIssue[];
  /** Moves the cursor to this cell whenever the prop changes. */
  requestedCell?: Cell;
}

interface Cursor extends Cell {
  /**
   * True if a pointer moved the cursor here. The cell is then neither scrolled to nor announced.
   */
  isFromPointer?: boolean;
}

/**
 * The layer over the board that handles pointer and keyboard input. Moving the cursor re-renders
 * only this.
 */
export function InputLayer({
  draft,
  state,
  issues,
  requestedCell,
  ...handlers
}: InputLayerProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tool, mirror, isPanning } = useToolSettings();
  const layer = useRef<HTMLDivElement>(null);
  const cursorElement = useRef<HTMLDivElement>(null);
  const overlayCanvas = useRef<HTMLCanvasElement>(null);
  const [pointers] = useState<PressedPointers>(() => ({ touches: new Set() }));
  const stroke = useStroke(overlayCanvas, draft, handlers);
  const size = sizeOf(draft);

  const [storedCursor, setCursor] = useState<Cursor>({ x: 0, y: 0, isFromPointer: true });
  const [lastRequestedCell, setLastRequestedCell] = useState(requestedCell);
  if (requestedCell && requestedCell !== lastRequestedCell) {
    setLastRequestedCell(requestedCell);
    setCursor(requestedCell);
  }
  const cursor = {
    x: Math.min(storedCursor.x, size.cols - 1),
    y: Math.min(storedCursor.y, size.rows - 1),
  };

  useEffect(() => {
    if (storedCursor.isFromPointer) return;
    layer.current!.focus({ preventScroll: true });
    cursorElement.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [storedCursor]);

  // Chromium treats a fast stroke as a fling, and then swallows the next tap to stop it. Preventing
  // that needs a non-passive listener, and React's touch listeners are passive.
  useEffect(() => {
    if (isPanning) return;
    const element = layer.current!;
    const preventFling = (event: TouchEvent): void => {
      // With a stroke in progress, a second touch is a resting hand and not a pinch.
      const isDrawing = event.touches.length === 1 || pointers.owner;
      if (isDrawing && event.cancelable) event.preventDefault();
    };
    element.addEventListener('touchmove', preventFling, { passive: false });
    return () => element.removeEventListener('touchmove', preventFling);
  }, [isPanning, pointers]);

  function moveCursorTo(cell: Cell): void {
    if (!sameCell(cell, storedCursor) || !storedCursor.isFromPointer)
      setCursor({ ...cell, isFromPointer: true });
  }

  return (
    <SnakeLayer
      ref={layer}
      className="input-layer"
      role="application"
      tabIndex={0}
      aria-label={words.board(size.cols, size.rows)}
      aria-describedby="editor-keys"
      data-mirror={mirror}
      data-panning={isPanning || undefined}
      data-keyboard={!storedCursor.isFromPointer || undefined}
      {...(isPanning ? PAN_HANDLERS : createPointerHandlers(stroke, size, moveCursorTo, pointers))}
      {...createKeyboardHandlers({ stroke, tool, size, cursor, moveCursor: setCursor })}
    >
      <canvas ref={overlayCanvas} className="stroke-overlay" aria-hidden />
      <IssueMarkers issues={issues} />
      <SnakeCell
        ref={cursorElement}
        {...cursor}
        className="cursor"
        data-down={stroke.isDown || undefined}
      />
      <p className="visually-hidden" aria-live="polite">
        {!storedCursor.isFromPointer &&
          (stroke.isDown
            ? words.drawingTo(words.cell(cursor.x + 1, cursor.y + 1))
            : describeCell(state, issues, cursor, words))}
      </p>
    </SnakeLayer>
  );
}
