import type { GameState } from '@snake/core';
import type { Stage } from '../../stages/stage';

/** How many foods finish a stage, if it is about that. */
export function foodsNeeded({ quota }: Stage, { options }: GameState): number | undefined {
  return quota ?? options.goal ?? undefined;
}
