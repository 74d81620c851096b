import type { Replay } from '@snake/core/replay';
import { useSnakeSelector, type SnakeGame } from '@snake/react';
import { useEffect, useMemo, useState } from 'react';
import { useReplayAnalysis } from '../recording/use-replay-analysis';
import { countReachedFoodMilestones, mergeSplits, type Splits } from '../rules/splits';
import { bestSplits, saveBestSplits } from '../storage/best-splits';
import { useRecord } from '../storage/records';
import { decodeReplay } from '../twists/decoding-engine';
import { computeSplitsByTick } from './splits';

/** The splits of the game on the board. They come from its replay, so a resumed game has them too. */
export function useOwnSplits(game: SnakeGame): number[] {
  const reached = useSnakeSelector(game, countReachedFoodMilestones);
  const { getReplay } = game;
  const replay = useMemo(() => (reached ? (getReplay() as Replay) : null), [reached, getReplay]);
  return useReplayAnalysis(computeSplitsByTick, replay)?.slice(0, reached) ?? [];
}

/** The best time for each split as it was when this game began, so that it isn't compared with itself. */
export function useSplitsToBeat(game: SnakeGame, recordLink: string | undefined): Splits {
  // A record that was set before splits were stored has them only in its replay.
  const text = useRecord(recordLink)?.replay;
  const [firstRecord] = useState(() => text && { link: recordLink!, replay: decodeReplay(text) });
  const recordSplits = useReplayAnalysis(
    computeSplitsByTick,
    firstRecord ? firstRecord.replay : null,
  );
  useEffect(() => {
    if (firstRecord && recordSplits) saveBestSplits(firstRecord.link, recordSplits);
  }, [firstRecord, recordSplits]);

  const stored = bestSplits.useEntries()[recordLink ?? ''];
  const reached = useSnakeSelector(game, countReachedFoodMilestones);
  // A time is frozen when the game reaches its milestone, since the game may then replace it.
  const [toBeat, setToBeat] = useState(() => mergeSplits(stored));
  const next = mergeSplits(stored).map((ms, index) => (index < reached ? toBeat[index]! : ms));
  if (`${next}` !== `${toBeat}`) setToBeat(next);
  return toBeat;
}
