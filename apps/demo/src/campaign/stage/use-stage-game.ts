import type { Status } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useSnakeGame, type SnakeGame } from '@snake/react';
import { useState } from 'react';
import { focusGame } from '../../controls/focus-game';
import { createStageBots } from '../../stages/rivals';
import type { Stage } from '../../stages/stage';
import { evaluateState, type StageResult } from '../../stages/stars';
import { pinnedEngine } from '../../twists/full-engine';
import { getBestRuns, saveIfBestRun } from '../progress/best-runs';
import { encodeReplay, type StageRun } from '../progress/stage-run';
import { removeLastMove } from './remove-last-move';

/** The result of a game that finished its stage. */
export interface Victory extends StageResult {
  /** Whether the stage had never been finished before. */
  isFirst: boolean;
  isBest: boolean;
}

export interface StageGame {
  game: SnakeGame;
  victory?: Victory;
  restart: () => void;
  /** Present only in puzzles. */
  undo?: () => void;
}

/** Runs a stage's game, and saves the player's best run. Unfinished games aren't saved. */
export function useStageGame(stage: Stage, ghost?: StageRun): StageGame {
  const isPuzzle = stage.kind === 'puzzle';
  const [victory, setVictory] = useState<Victory>();
  const game = useSnakeGame({
    ...stage.options,
    engine: pinnedEngine,
    bots: createStageBots(stage),
    ghost: ghost?.replay,
    stepOnInput: isPuzzle,
    onStatusChange: handleStatusChange,
    onGameOver: ({ replay }) => handleGameOver(replay),
  });

  function handleStatusChange(status: Status): void {
    setVictory(undefined);
    // A puzzle is turn-based, so it never needs to pause.
    if (isPuzzle && status === 'paused') game.dispatch({ type: 'resume' });
  }

  function handleGameOver(replay: Replay<string> | null): void {
    const result = evaluateState(stage, game.getState());
    if (!result.finished) return;
    const isFirst = !getBestRuns().has(stage);
    setVictory({
      ...result,
      isFirst,
      isBest: !!replay && saveIfBestRun(stage, encodeReplay(replay)),
    });
  }

  function restart(): void {
    game.restart();
    focusGame();
  }

  function undo(): void {
    const played = game.getReplay();
    if (played) game.load(removeLastMove(played));
    focusGame();
  }

  return { game, victory, restart, undo: isPuzzle ? undo : undefined };
}
