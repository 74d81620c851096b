import { SnakeError } from '../../errors/snake-error';
import { addWork, countWork } from '../../work/count-work';

/**
 * Runs a task and takes its work from the budget. If the task would leave less than the share
 * `reserve` of the whole budget, it is stopped and the result is `undefined`.
 */
export type Spend = <T>(task: () => T, reserve: number) => T | undefined;

/** @param work The whole budget, in plain ticks. */
export function createBudget(work: number): Spend {
  let left = work;
  return (task, reserve) => {
    const available = left - reserve * work;
    if (available <= 0) return;
    try {
      const counted = countWork(task, available);
      left -= counted.work;
      return counted.value;
    } catch (error) {
      if (!(error instanceof SnakeError) || error.reason !== 'too-much-work') throw error;
      // If it was the caller's own budget that ran out, this throws again.
      addWork(0);
      left = reserve * work;
    }
  };
}
