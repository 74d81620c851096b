import type { GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { useEffect, useState } from 'react';
import { tallyByTick, type Tally } from '../rules/tally';
import { useEngine } from '../twists/use-engine';

/** Short enough to leave a game its frames. */
const SLICE_MS = 6;

/** How a replay ends. A long one takes a while, and doesn't freeze the page meanwhile. */
export function useTally(replay: Replay<string> | undefined, ready?: GameState): Tally | undefined {
  const engine = useEngine();
  const [tally, setTally] = useState<Tally>();

  useEffect(() => {
    if (!replay) return;
    const ticks = tallyByTick(replay, engine, ready);
    let timer = setTimeout(playSlice);
    function playSlice(): void {
      const deadline = performance.now() + SLICE_MS;
      let step = ticks.next();
      while (!step.done && performance.now() < deadline) step = ticks.next();
      if (step.done) setTally(step.value);
      else timer = setTimeout(playSlice);
    }
    return () => clearTimeout(timer);
  }, [replay, engine, ready]);

  return tally;
}
