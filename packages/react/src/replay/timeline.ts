import type { Engine, GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';

/** A state is cached every this many ticks, or less often if there would be more than `MAX_CACHED`. */
const MIN_GAP = 64;
const MAX_CACHED = 256;

export interface LoadProgress {
  /** The last tick that can be read. */
  lastTick: number;
  isComplete: boolean;
}

/** Gives a replay's state at any tick, by playing forward from the nearest cached state. */
export interface Timeline {
  /** Plays more of the replay for about this long, and caches its states. */
  load(budgetMs: number): LoadProgress;
  /** The state at a tick that has been loaded. */
  seek(tick: number): GameState;
}

/** Throws if the replay is invalid. Nothing is played until `load` is called. */
export function createTimeline(replay: Replay<string>, engine: Engine | undefined): Timeline {
  let lastLoaded = openReplay(replay, engine);
  let cursor = lastLoaded;
  let isComplete = false;
  const cached = [lastLoaded];
  const gap = Math.max(MIN_GAP, Math.ceil(replay.ticks / MAX_CACHED));

  return {
    load(budgetMs) {
      const deadline = performance.now() + budgetMs;
      while (!isComplete && performance.now() < deadline) {
        // If a twist throws, the replay ends on the tick before.
        const next = tryOrReport(() => stepReplay(replay, lastLoaded, engine));
        isComplete = !next;
        lastLoaded = next ?? lastLoaded;
        if (next && next.tick % gap === 0) cached.push(next);
      }
      return { lastTick: lastLoaded.tick, isComplete };
    },
    seek(tick) {
      const nearest = cached[Math.floor(tick / gap)]!;
      if (cursor.tick > tick || cursor.tick < nearest.tick) cursor = nearest;
      while (cursor.tick < tick) cursor = stepReplay(replay, cursor, engine)!;
      return cursor;
    },
  };
}
