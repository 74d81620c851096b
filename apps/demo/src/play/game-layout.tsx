import type { GameOptions } from '@snake/core';
import type { SnakeGame } from '@snake/react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { isTouchScreen, useShowsPad } from '../storage/preferences';
import { useSwipes } from './use-swipes';
import { useAccidentalTapGuard } from './use-accidental-tap-guard';

interface GameLayoutProps {
  options: GameOptions<string>;
  /** How many bars the board has above and below its field. */
  bars?: number;
  board: ReactNode;
  /** The game, if a person steers its first snake. */
  steeredGame?: SnakeGame;
  /** The game's result, once it has ended. */
  finished?: object;
  children: ReactNode;
}

/** Lays out the board as large as fits, with `children` beside or below it. */
export function GameLayout(props: GameLayoutProps): ReactElement {
  const { options, bars = 1, board, steeredGame, finished, children } = props;
  const { cols = 1, rows = 1 } = options;
  const shape = { '--aspect': (cols + 1) / (rows + 1), '--bars': bars } as CSSProperties;
  const hasThumbs = useShowsPad() || isTouchScreen();
  const isGuarded = useAccidentalTapGuard(finished) && hasThumbs && !!steeredGame;
  const isSteering =
    !finished && (steeredGame?.status === 'ready' || steeredGame?.status === 'playing');
  const swipes = useSwipes(isSteering ? steeredGame.turn : undefined);

  return (
    <div
      className="game-area"
      data-steering={isSteering || undefined}
      data-guarded={isGuarded || undefined}
      {...swipes}
    >
      <div className="table" style={shape}>
        <div className="board">{board}</div>
        <div className="side">{children}</div>
      </div>
    </div>
  );
}
