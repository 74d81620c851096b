import type { GameOptions } from '@snake/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import './playtest.css';

interface PlaytestLayoutProps {
  options: GameOptions<string>;
  board: ReactNode;
  children: ReactNode;
}

/** The layout of a playtest: the game board, with a side panel for messages and controls. */
export function PlaytestLayout({ options, board, children }: PlaytestLayoutProps): ReactElement {
  const { cols = 1, rows = 1 } = options;
  return (
    <div className="playtest" style={{ '--aspect': (cols + 1) / (rows + 1) } as CSSProperties}>
      <div className="playtest-board">
        <div>{board}</div>
      </div>
      <div className="playtest-side">{children}</div>
    </div>
  );
}
