import type { GameOptions } from '@snake/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';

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
  return (
    <div className="table" style={shape}>
      <div className="board">{board}</div>
      <div className="side">{children}</div>
    </div>
  );
}
