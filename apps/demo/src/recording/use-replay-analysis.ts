import type { Engine, GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useEffect, useState } from 'react';
import { useEngine } from '../twists/use-engine';

/** How long to compute before yielding, so that a running game doesn't drop frames. */
const SLICE_MS = 6;

type Analyzer<T> = (
  replay: Replay<string>,
  engine?: Engine,
  ready?: GameState,
) => Generator<void, T>;

/**
 * Runs `analyze` on a replay in short slices, so that a long replay doesn't freeze the page.
 * Returns the previous replay's result until the new one is ready.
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
    let timer = setTimeout(playSlice);
    function playSlice(): void {
      const deadline = performance.now() + SLICE_MS;
      let step = ticks.next();
      while (!step.done && performance.now() < deadline) step = ticks.next();
      if (step.done) setAnswer(step.value);
      else timer = setTimeout(playSlice);
    }
    return () => clearTimeout(timer);
  }, [analyze, replay, engine, ready]);

  return answer;
}
