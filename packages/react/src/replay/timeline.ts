import type { GameState } from '@snake/core';
import { playReplay, type Replay } from '@snake/core/replay';
import { hasEnded } from '../players/players';
import { playOn } from '../driver/replays';

/** States are kept this many ticks apart, or further if there would be more than `MAX_KEPT`. */
const MIN_GAP = 64;
const MAX_KEPT = 256;

export interface Progress {
  /** The last tick that can be read. */
  lastTick: number;
  isComplete: boolean;
}

/** A replay that can be read at any tick, by playing on from the nearest of a few kept states. */
export interface Timeline {
  /** Plays on for about this long. */
  load(budgetMs: number): Progress;
  /** The state at a tick that has been loaded. */
  seek(tick: number): GameState;
}

/** Throws if the replay is bad. It plays nothing yet. */
export function createTimeline(replay: Replay): Timeline {
  let frontier = playReplay(replay, 0);
  let cursor = frontier;
  const kept = [frontier];
  const gap = Math.max(MIN_GAP, Math.ceil(replay.ticks / MAX_KEPT));
  const isComplete = (): boolean => frontier.tick === replay.ticks || hasEnded(frontier);

  return {
    load(budgetMs) {
      const deadline = performance.now() + budgetMs;
      while (!isComplete() && performance.now() < deadline) {
        frontier = playOn(replay, frontier)!;
        if (frontier.tick % gap === 0) kept.push(frontier);
      }
      return { lastTick: frontier.tick, isComplete: isComplete() };
    },
    seek(tick) {
      const nearest = kept[Math.floor(tick / gap)]!;
      if (cursor.tick > tick || cursor.tick < nearest.tick) cursor = nearest;
      while (cursor.tick < tick) cursor = playOn(replay, cursor)!;
      return cursor;
    },
  };
}
