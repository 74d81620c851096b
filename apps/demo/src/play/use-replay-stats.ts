import type { GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { computeStatsByTick, type GameStats } from '../rules/game-stats';
import { useReplayAnalysis } from '../recording/use-replay-analysis';

/** A replay's final stats, or `undefined` while they are being computed. */
export function useReplayStats(
  replay: Replay<string> | undefined,
  ready?: GameState,
): GameStats | undefined {
  return useReplayAnalysis(computeStatsByTick, replay, ready);
}
