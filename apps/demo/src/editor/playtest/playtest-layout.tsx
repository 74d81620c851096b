import type { GameOptions } from '@snake/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import './playtest.css';

interface PlaytestLayoutProps {
  options: GameOptions<string>;
  board: ReactNode;
  children: ReactNode;
}

/** Lays out a game where the drawing was, with what is said of it alongside. */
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
