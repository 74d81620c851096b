import { SnakeField, SnakeScoreBar, SnakeScreen, useSnakeSelector } from '@snake/react';
import type { Stat, SnakeGame } from '@snake/react';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { isScoredByMoves } from '../rules/options';
import { useWords } from '../words/use-words';
import { BoardWithPreferences } from './board-with-preferences';

interface GameBoardProps {
  game: SnakeGame;
  /** How many people are steering. */
  people: number;
  /** The best score under these rules. */
  best?: number;
  /** Abandons a paused game and starts a new one. */
  onGiveUp: () => void;
  /** Extra items for the score bar. */
  children?: ReactNode;
}

/** The board with its score bar and status screen. */
export function GameBoard({
  game,
  people,
  best,
  onGiveUp,
  children,
}: GameBoardProps): ReactElement {
  const words = useWords();
  const options = useSnakeSelector(game, (state) => state.options);
  const mazeStats: Stat[] = options.timeLimitMs ? ['time'] : [];

  return (
    <BoardWithPreferences
      game={game}
      people={people}
      stats={isScoredByMoves(options) ? mazeStats : undefined}
      labels={people ? undefined : { won: words.botWon }}
    >
      <SnakeScoreBar>{children}</SnakeScoreBar>
      <SnakeField>
        <SnakeScreen best={best}>
          {game.status === 'paused' && (
            <button className="new-game" onClick={onGiveUp}>
              <Icon name="restart" />
              {words.newGame}
            </button>
          )}
        </SnakeScreen>
      </SnakeField>
    </BoardWithPreferences>
  );
}
