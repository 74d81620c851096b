import type { Engine, GameState, SnakeError } from '@snake/core';
import { openReplay, type Replay } from '@snake/core/replay';
import { reportUncaught } from '../dom/report-errors';
import { stepWithinLimits } from './step-within-limits';

/** A state is cached every this many ticks, or less often if there would be more than `MAX_CACHED`. */
const MIN_GAP = 64;
const MAX_CACHED = 256;

export interface LoadProgress {
  /** The last tick that can be read. */
  lastTick: number;
  isComplete: boolean;
  /** Why loading stopped before the replay's end, if it did. Each is also the key of a label. */
  problem: 'tooLarge' | 'failed' | null;
}

/** Gives a replay's state at any tick, by playing forward from the nearest cached state. */
export interface Timeline {
  /** Plays more of the replay for about this long, and caches its states. */
  load(budgetMs: number): LoadProgress;
  /** The state at a tick that has been loaded. */
  seek(tick: number): GameState;
}

/** Throws if the replay is invalid. Nothing is played until `load` is called. */
export function createTimeline(
  replay: Replay<string>,
  engine: Engine | undefined,
  maxWork: number | undefined,
): Timeline {
  let lastLoaded = openReplay(replay, engine, { maxWork });
  let cursor = lastLoaded;
  let isComplete = false;
  let problem: LoadProgress['problem'] = null;
  const cached = [lastLoaded];
  const gap = Math.max(MIN_GAP, Math.ceil(replay.ticks / MAX_CACHED));

  /** If a tick throws, the replay ends on the tick before. */
  function loadNextState(): GameState | null {
    try {
      return stepWithinLimits(replay, lastLoaded, engine, maxWork);
    } catch (error) {
      problem = (error as SnakeError | undefined)?.code === 'too-large' ? 'tooLarge' : 'failed';
      // Only a twist's error is a bug for the host to hear of.
      if (problem === 'failed') reportUncaught(error);
      return null;
    }
  }

  return {
    load(budgetMs) {
      const deadline = performance.now() + budgetMs;
      while (!isComplete && performance.now() < deadline) {
        const next = loadNextState();
        isComplete = !next;
        lastLoaded = next ?? lastLoaded;
        if (next && next.tick % gap === 0) cached.push(next);
      }
      return { lastTick: lastLoaded.tick, isComplete, problem };
    },
    seek(tick) {
      const nearest = cached[Math.floor(tick / gap)]!;
      if (cursor.tick > tick || cursor.tick < nearest.tick) cursor = nearest;
      while (cursor.tick < tick) cursor = stepWithinLimits(replay, cursor, engine, maxWork)!;
      return cursor;
    },
  };
}
