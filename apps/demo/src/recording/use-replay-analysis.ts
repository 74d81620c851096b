import type { Engine, GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useEffect, useState } from 'react';
import { tryWithinWork } from '../rules/work-limits';
import { useEngine } from '../twists/use-engine';

/** How long to compute before yielding, so that a running game doesn't drop frames. */
const SLICE_MS = 6;
/** A tick can't be split, so the analysis gives up on one that needs more work than this. */
const MAX_TICK_WORK = 500_000;

type Analyzer<T> = (
  replay: Replay<string>,
  engine?: Engine,
  ready?: GameState,
) => Generator<void, T>;

/**
 * Runs `analyze` on a replay in short slices, so that a long replay doesn't freeze the page.
 * Returns the previous replay's result until the new one is ready, and `undefined` if it gives up.
 */
export function useReplayAnalysis<T>(
  analyze: Analyzer<T>,
  replay: Replay<string> | null | undefined,
  ready?: GameState,
): T | undefined {
  const engine = useEngine();
  const [answer, setAnswer] = useState<T>();
  if (!replay && answer !== undefined) setAnswer(undefined);

  useEffect(() => {
    if (!replay) return;
    const ticks = analyze(replay, engine, ready);
    const nextTick = (): IteratorResult<void, T> | undefined =>
      tryWithinWork(() => ticks.next(), MAX_TICK_WORK)?.value;
    let timer = setTimeout(playSlice);
    function playSlice(): void {
      const deadline = performance.now() + SLICE_MS;
      let step = nextTick();
      while (step && !step.done && performance.now() < deadline) step = nextTick();
      if (!step || step.done) setAnswer(step?.value);
      else timer = setTimeout(playSlice);
    }
    return () => clearTimeout(timer);
  }, [analyze, replay, engine, ready]);

  return answer;
}
