import type { Status } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useSnakeGame, type SnakeGame } from '@snake/react';
import { useState } from 'react';
import { focusGame } from '../../controls/focus-game';
import { botsOf } from '../../stages/rivals';
import type { Stage } from '../../stages/stage';
import { judgeState, type Verdict } from '../../stages/stars';
import { fullEngine } from '../../twists/full-engine';
import { getBestRuns, offerRun } from '../progress/best-runs';
import { encodeReplay, type Run } from '../progress/run';
import { takeBack } from './take-back';

/** A game that has finished its stage. */
export interface Victory extends Verdict {
  /** Whether the stage had never been finished before. */
  isFirst: boolean;
  isBest: boolean;
}

export interface Attempt {
  game: SnakeGame;
  victory?: Victory;
  restart: () => void;
  /** Only a puzzle has it. */
  undo?: () => void;
}

/** Plays a stage as often as a person likes, and keeps their best run. It stores nothing else. */
export function useAttempt(stage: Stage, ghost?: Run): Attempt {
  const isPuzzle = stage.kind === 'puzzle';
  const [victory, setVictory] = useState<Victory>();
  const game = useSnakeGame({
    ...stage.options,
    engine: fullEngine,
    bots: botsOf(stage),
    ghost: ghost?.replay,
    stepOnInput: isPuzzle,
    onStatusChange: follow,
    onGameOver: ({ replay }) => end(replay),
  });

  function follow(status: Status): void {
    setVictory(undefined);
    // A puzzle waits by itself, so a pause would only be something to dismiss.
    if (isPuzzle && status === 'paused') game.dispatch({ type: 'resume' });
  }

  function end(replay: Replay<string> | null): void {
    const verdict = judgeState(stage, game.getState());
    if (!verdict.finished) return;
    const isFirst = !getBestRuns().has(stage);
    setVictory({ ...verdict, isFirst, isBest: !!replay && offerRun(stage, encodeReplay(replay)) });
  }

  function restart(): void {
    game.restart();
    focusGame();
  }

  function undo(): void {
    const played = game.getReplay();
    if (played) game.load(takeBack(played));
    focusGame();
  }

  return { game, victory, restart, undo: isPuzzle ? undo : undefined };
}
