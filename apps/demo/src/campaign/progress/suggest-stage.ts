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
 * Suggests the first unfinished stage, or else the first with a missing star. A stage that the
 * player skipped for the next one comes last, so that nobody is sent back to where they were stuck.
 */
export function suggestStage(earned: Earned): Suggestion | undefined {
  const unfinished = STAGES.filter((stage) => !earned.has(stage));
  const wasSkipped = ({ number }: Stage): boolean => earned.has(STAGES[number]!);
  const next = unfinished.find((stage) => !wasSkipped(stage)) ?? unfinished[0];
  if (next) return { stage: next, reason: earned.size ? 'next' : 'first' };

  const lacking = STAGES.find((stage) => earned.get(stage)!.stars < STARS_PER_STAGE);
  return lacking && { stage: lacking, reason: 'stars' };
}
