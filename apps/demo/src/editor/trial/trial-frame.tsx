import type { GameOptions } from '@snake/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import './trial.css';

interface TrialFrameProps {
  options: GameOptions<string>;
  board: ReactNode;
  children: ReactNode;
}

/** Lays out a game where the drawing was, with what is said of it alongside. */
export function TrialFrame({ options, board, children }: TrialFrameProps): ReactElement {
  const { cols = 1, rows = 1 } = options;
  return (
    <div className="trial" style={{ '--aspect': (cols + 1) / (rows + 1) } as CSSProperties}>
      <div className="trial-board">
        <div>{board}</div>
      </div>
      <div className="trial-side">{children}</div>
    </div>
  );
}
