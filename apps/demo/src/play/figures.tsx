import { countSnakes, type GameOptions } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isAboutMoves } from '../rules/options';
import type { Tally } from '../rules/tally';
import type { Session } from '../session/session';
import { useWords } from '../words/use-words';

interface FiguresProps {
  session: Session;
  options: GameOptions;
  score: number;
  best?: Tally;
  ghost?: Tally;
}

/** What the demo adds to the score bar: the moves in a maze, and the figure to beat. */
export function Figures({ session, options, score, best, ghost }: FiguresProps): ReactElement {
  const words = useWords();
  const countsMoves = isAboutMoves(options);
  const moves = useStore(session.progress, ({ moves }) => (countsMoves ? moves : 0));
  // Several snakes' scores leave no room for it.
  const showsBest = best && countSnakes(options) === 1;
  return (
    <>
      {countsMoves && (
        <span data-stat="moves">
          {words.moves} {moves}
        </span>
      )}
      {showsBest && (
        <span data-stat="best">
          {words.best} {countsMoves ? best.moves : Math.max(best.score, score)}
        </span>
      )}
      {ghost && (
        <span data-stat="ghost">
          {words.ghost} {countsMoves ? ghost.moves : ghost.score}
        </span>
      )}
    </>
  );
}
