import type { GameOptions } from '@snake/core';
import type { SnakeGame } from '@snake/react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { isTouchScreen, usePad } from '../storage/preferences';
import { useSwipes } from './use-swipes';
import { useThumbGuard } from './use-thumb-guard';

interface TableProps {
  options: GameOptions<string>;
  /** How many bars the board has above and below its field. */
  bars?: number;
  board: ReactNode;
  /** The game, if a person steers its first snake. */
  steered?: SnakeGame;
  /** How that game has ended for them. */
  ending?: object;
  children: ReactNode;
}

/** Lays out a board as large as fits, with its companions beside or below it. */
export function Table(props: TableProps): ReactElement {
  const { options, bars = 1, board, steered, ending, children } = props;
  const { cols = 1, rows = 1 } = options;
  const shape = { '--aspect': (cols + 1) / (rows + 1), '--bars': bars } as CSSProperties;
  const hasThumbs = usePad() || isTouchScreen();
  const isGuarded = useThumbGuard(ending) && hasThumbs && !!steered;
  const isSteering = !ending && (steered?.status === 'ready' || steered?.status === 'playing');
  const swipes = useSwipes(isSteering ? steered.turn : undefined);

  return (
    <div
      className="room"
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
