import type { GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { tallyByTick, type Tally } from '../rules/tally';
import { useSlices } from '../session/use-slices';

/** How a replay ends, once that has been worked out. */
export function useTally(replay: Replay<string> | undefined, ready?: GameState): Tally | undefined {
  return useSlices(tallyByTick, replay, ready);
}
