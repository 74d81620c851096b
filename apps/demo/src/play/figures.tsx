import { selectScore, type GameOptions } from '@snake/core';
import { playReplay, type Replay } from '@snake/core/replay';
import { useSnakeSelector, type SnakeGame } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { countSnakes, isAboutMoves } from '../rules/options';
import type { Result } from '../storage/records';
import { useWords } from '../words/use-words';

/** In ticks times foods. Working out the end of a longer game would freeze the page. */
const MAX_GHOST_WORK = 100_000;

interface FiguresProps {
  game: SnakeGame;
  options: GameOptions;
  best?: Result;
  ghost?: Replay;
}

function findGhostFigure(ghost: Replay): number | undefined {
  const { ticks, options } = ghost;
  if (isAboutMoves(options)) return ticks;
  const isQuick = ticks * (1 + (options.food?.count ?? 1)) <= MAX_GHOST_WORK;
  return isQuick ? selectScore(playReplay(ghost)) : undefined;
}

/** What the demo adds to the score bar: the moves in a maze, and the figure to beat. */
export function Figures({ game, options, best, ghost }: FiguresProps): ReactElement {
  const words = useWords();
  const countsMoves = isAboutMoves(options);
  const moves = useSnakeSelector(game, ({ tick }) => (countsMoves ? tick : 0));
  const ghostFigure = useMemo(() => ghost && findGhostFigure(ghost), [ghost]);
  // Several snakes' scores leave no room for it.
  const showsBest = best && !ghost && countSnakes(options) === 1;
  return (
    <>
      {countsMoves && (
        <span data-stat="moves">
          {words.moves} {moves}
        </span>
      )}
      {showsBest && (
        <span data-stat="best">
          {words.best} {countsMoves ? best.moves : Math.max(best.score, game.score)}
        </span>
      )}
      {ghostFigure !== undefined && (
        <span data-stat="ghost">
          {words.ghost} {ghostFigure}
        </span>
      )}
    </>
  );
}
