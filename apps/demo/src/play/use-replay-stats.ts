import type { Engine, GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useCallback } from 'react';
import { computeStatsByTick, type GameStats } from '../rules/game-stats';
import { useReplayAnalysis } from '../recording/use-replay-analysis';

/** A replay's final stats, or `undefined` while they are being computed. */
export function useReplayStats(
  replay: Replay<string> | undefined,
  humans = 1,
  ready?: GameState,
): GameStats | undefined {
  const analyze = useCallback(
    (replay: Replay<string>, engine?: Engine, ready?: GameState) =>
      computeStatsByTick(replay, humans, engine, ready),
    [humans],
  );
  return useReplayAnalysis(analyze, replay, ready);
}
