import { sameCell, type Cell, type GameState } from '@snake/core';
import { SnakeCell, SnakeLayer } from '@snake/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { sizeOf, type Draft } from '../draft/draft';
import type { Finding } from '../review/findings';
import { EDITOR_WORDS } from '../words/editor-words';
import { describeCell } from './describe-cell';
import { drawByKeys } from './keys';
import { Marks } from './marks';
import { drawByPointer, PAN_BY_POINTER } from './pointer';
import { useToolbox } from './toolbox';
import { useStroke, type StrokeHandlers } from './use-stroke';

export interface SurfaceProps extends StrokeHandlers {
  draft: Draft;
  state: GameState;
  findings: Finding[];
  /** A cell to bring the cursor to. */
  sought?: Cell;
}

interface Cursor extends Cell {
  /** A pointer's cell is in sight already, and isn't spoken. */
  isPointed?: boolean;
}

/** The layer over the board that is drawn on. Only this renders as the cursor moves. */
export function Surface({
  draft,
  state,
  findings,
  sought,
  ...handlers
}: SurfaceProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tool, mirror, isPanning } = useToolbox();
  const layer = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const ink = useRef<HTMLCanvasElement>(null);
  const pen = useStroke(ink, draft, handlers);
  const size = sizeOf(draft);

  const [wanted, setCursor] = useState<Cursor>({ x: 0, y: 0, isPointed: true });
  const [lastSought, setLastSought] = useState(sought);
  if (sought && sought !== lastSought) {
    setLastSought(sought);
    setCursor(sought);
  }
  const cursor = { x: Math.min(wanted.x, size.cols - 1), y: Math.min(wanted.y, size.rows - 1) };

  useEffect(() => {
    if (wanted.isPointed) return;
    layer.current!.focus({ preventScroll: true });
    frame.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [wanted]);

  // Chromium takes a quick stroke for a fling, though nothing scrolls, and spends the next tap on
  // stopping it. React's own touch listeners are passive, and can't prevent that.
  useEffect(() => {
    if (isPanning) return;
    const surface = layer.current!;
    const claim = (event: TouchEvent): void => {
      if (event.touches.length === 1 && event.cancelable) event.preventDefault();
    };
    surface.addEventListener('touchmove', claim, { passive: false });
    return () => surface.removeEventListener('touchmove', claim);
  }, [isPanning]);

  function point(cell: Cell): void {
    if (!sameCell(cell, wanted) || !wanted.isPointed) setCursor({ ...cell, isPointed: true });
  }

  return (
    <SnakeLayer
      ref={layer}
      className="surface"
      role="application"
      tabIndex={0}
      aria-label={words.board(size.cols, size.rows)}
      aria-describedby="editor-keys"
      data-mirror={mirror}
      data-panning={isPanning || undefined}
      data-keyed={!wanted.isPointed || undefined}
      {...(isPanning ? PAN_BY_POINTER : drawByPointer(pen, size, point))}
      {...drawByKeys({ pen, tool, size, cursor, moveCursor: setCursor })}
    >
      <canvas ref={ink} className="ink" aria-hidden />
      <Marks findings={findings} />
      <SnakeCell ref={frame} {...cursor} className="cursor" data-down={pen.isDown || undefined} />
      <p className="unseen" aria-live="polite">
        {!wanted.isPointed &&
          (pen.isDown
            ? words.drawingTo(words.cell(cursor.x + 1, cursor.y + 1))
            : describeCell(state, findings, cursor, words))}
      </p>
    </SnakeLayer>
  );
}
