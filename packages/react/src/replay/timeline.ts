import type { Engine, GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';

/** States are kept this many ticks apart, or further if there would be more than `MAX_KEPT`. */
const MIN_GAP = 64;
const MAX_KEPT = 256;

export interface LoadProgress {
  /** The last tick that can be read. */
  lastTick: number;
  isComplete: boolean;
}

/** A replay that can be read at any tick, by playing on from the nearest of a few kept states. */
export interface Timeline {
  /** Plays on for about this long. */
  load(budgetMs: number): LoadProgress;
  /** The state at a tick that has been loaded. */
  seek(tick: number): GameState;
}

/** Throws if the replay is bad. It plays nothing yet. */
export function createTimeline(replay: Replay<string>, engine: Engine | undefined): Timeline {
  let lastLoaded = openReplay(replay, engine);
  let cursor = lastLoaded;
  let isComplete = false;
  const kept = [lastLoaded];
  const gap = Math.max(MIN_GAP, Math.ceil(replay.ticks / MAX_KEPT));

  return {
    load(budgetMs) {
      const deadline = performance.now() + budgetMs;
      while (!isComplete && performance.now() < deadline) {
        // If a twist throws, the replay ends on the tick before.
        const next = tryOrReport(() => stepReplay(replay, lastLoaded, engine));
        isComplete = !next;
        lastLoaded = next ?? lastLoaded;
        if (next && next.tick % gap === 0) kept.push(next);
      }
      return { lastTick: lastLoaded.tick, isComplete };
    },
    seek(tick) {
      const nearest = kept[Math.floor(tick / gap)]!;
      if (cursor.tick > tick || cursor.tick < nearest.tick) cursor = nearest;
      while (cursor.tick < tick) cursor = stepReplay(replay, cursor, engine)!;
      return cursor;
    },
  };
}
