import { countWork, SnakeError } from '@snake/core';
import { replayLimits } from '@snake/core/replay';

/**
 * The budget for a replay from a link. It is played a little at a time and can be left, so it may
 * be large. It is finite because `Infinity` also lifts the board's limit on a single tick.
 */
export const MAX_LINK_WORK = 100 * replayLimits.maxWork;

/** Runs a task, and returns `undefined` if it needs more than `maxWork` plain ticks of work. */
export function tryWithinWork<T>(task: () => T, maxWork: number): { value: T } | undefined {
  try {
    return countWork(task, maxWork);
  } catch (error) {
    if (!(error instanceof SnakeError) || error.code !== 'too-large') throw error;
  }
}
