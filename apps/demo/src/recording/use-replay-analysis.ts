import type { Engine, GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useEffect, useState } from 'react';
import { useEngine } from '../twists/use-engine';

/** Short enough to leave a game its frames. */
const SLICE_MS = 6;

type Analyzer<T> = (
  replay: Replay<string>,
  engine?: Engine,
  ready?: GameState,
) => Generator<void, T>;

/**
 * What a reader makes of a replay. A long one takes a while, and doesn't freeze the page meanwhile.
 * Until it is done, the answer for the replay before stands.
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
