import type { GameOptions } from '@snake/core';
import {
  useRef,
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';

interface TableProps {
  options: GameOptions;
  /** How many bars the board has above and below its field. */
  bars?: number;
  board: ReactNode;
  children: ReactNode;
}

/** Lays out a board as large as fits, with its companions beside or below it. */
export function Table({ options, bars = 1, board, children }: TableProps): ReactElement {
  const { cols = 1, rows = 1 } = options;
  const shape = { '--aspect': (cols + 1) / (rows + 1), '--bars': bars } as CSSProperties;
  const wasPadPressed = useRef(false);

  function notePress({ target }: MouseEvent): void {
    wasPadPressed.current = !!(target as Element).closest('[data-snake-pad]');
  }

  // A press that ends the game puts the result where the pad was, and mustn't click on it too.
  function dropStrayClick(event: MouseEvent): void {
    if (!wasPadPressed.current || !event.detail) return;
    wasPadPressed.current = false;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      className="table"
      style={shape}
      onPointerDownCapture={notePress}
      onClickCapture={dropStrayClick}
    >
      <div className="board">{board}</div>
      <div className="side">{children}</div>
    </div>
  );
}
