import type { Stage } from '../../stages/stage';
import { STAGES } from '../../stages/stages';

export const STARS_PER_STAGE = 3;

type Earned = ReadonlyMap<Stage, { stars: number }>;

export interface Suggestion {
  stage: Stage;
  reason: 'first' | 'next' | 'stars';
}

export function countStars(stages: readonly Stage[], earned: Earned): number {
  return stages.reduce((sum, stage) => sum + (earned.get(stage)?.stars ?? 0), 0);
}

/**
 * The first unfinished stage, or else the first that lacks a star. One that was skipped for the very
 * next stage waits until the rest are done, so nobody is sent back to where they were stuck.
 */
export function suggestStage(earned: Earned): Suggestion | undefined {
  const unfinished = STAGES.filter((stage) => !earned.has(stage));
  const wasSkipped = ({ number }: Stage): boolean => earned.has(STAGES[number]!);
  const next = unfinished.find((stage) => !wasSkipped(stage)) ?? unfinished[0];
  if (next) return { stage: next, reason: earned.size ? 'next' : 'first' };

  const lacking = STAGES.find((stage) => earned.get(stage)!.stars < STARS_PER_STAGE);
  return lacking && { stage: lacking, reason: 'stars' };
}
