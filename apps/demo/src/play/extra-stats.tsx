import { countSnakes, type GameOptions } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isScoredByMoves } from '../rules/options';
import type { GameStats } from '../rules/game-stats';
import type { GameRecorder } from '../recording/game-recorder';
import { useWords } from '../words/use-words';

interface ExtraStatsProps {
  recorder: GameRecorder;
  options: GameOptions;
  score: number;
  best?: GameStats;
  ghost?: GameStats;
}

/** What the demo adds to the score bar: the moves in a maze, the best result and the ghost's. */
export function ExtraStats({
  recorder,
  options,
  score,
  best,
  ghost,
}: ExtraStatsProps): ReactElement {
  const words = useWords();
  const countsMoves = isScoredByMoves(options);
  const moves = useStore(recorder.store, ({ moves }) => (countsMoves ? moves : 0));
  // With several snakes, the bar has no room for the best score.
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
