import { SnakeBoard, SnakeField, SnakeScoreBar, SnakeScreen, useSnakeSelector } from '@snake/react';
import type { BoardStat, SnakeGame } from '@snake/react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { useTheme } from '../look/use-theme';
import { useNavigation } from '../navigation/navigation';
import { toBindings, type KeyTable } from '../rules/keys';
import { isAboutMoves } from '../rules/options';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';

interface BoardProps {
  game: SnakeGame;
  /** How many people are steering. */
  people: number;
  /** The record under these rules. */
  best?: number;
  /** Drops a paused game for a new one. */
  onGiveUp: () => void;
  /** More for the score bar. */
  children?: ReactNode;
}

export function useKeyTable(people: number): KeyTable | undefined {
  return preferences.useEntries()[people > 1 ? 'partyKeys' : 'soloKeys'];
}

/** The library's board, as this person likes it. */
export function Board({ game, people, best, onGiveUp, children }: BoardProps): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const { motion, sound } = preferences.useEntries();
  const keys = toBindings(useKeyTable(people), people);
  const isCovered = useNavigation(({ panel }) => !!panel);
  const options = useSnakeSelector(game, (state) => state.options);
  const mazeStats: BoardStat[] = options.timeLimitMs ? ['time'] : [];
  const root = useRef<HTMLDivElement>(null);

  // Otherwise Space would press the button that was last clicked, instead of pausing.
  const isSteered = people > 0 && game.status === 'playing';
  useEffect(() => {
    if (isSteered) root.current!.focus({ preventScroll: true });
  }, [isSteered]);

  const { pause } = game;
  useEffect(() => {
    if (isCovered && people) pause();
  }, [isCovered, people, pause]);

  return (
    <SnakeBoard
      ref={root}
      game={game}
      theme={theme}
      motion={motion}
      sound={sound}
      stats={isAboutMoves(options) ? mazeStats : undefined}
      keys={keys}
      keyboard={isCovered ? 'off' : 'window'}
      labels={people ? words.labels : { ...words.labels, won: words.botWon }}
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
    </SnakeBoard>
  );
}
