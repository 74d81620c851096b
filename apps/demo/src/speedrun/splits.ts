import type { Engine, GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';
import { getElapsedMs } from '../rules/game-stats';
import { countReachedFoodMilestones, MILESTONES } from '../rules/splits';

/** The game time at each milestone that a replay reaches. It plays a tick at each call of `next`. */
export function* computeSplitsByTick(
  replay: Replay<string>,
  engine?: Engine,
): Generator<void, number[]> {
  const splits: number[] = [];
  let state: GameState | null = openReplay(replay, engine);
  while (state && splits.length < MILESTONES.length) {
    while (splits.length < countReachedFoodMilestones(state)) splits.push(getElapsedMs(state));
    state = stepReplay(replay, state, engine, { maxWork: Infinity });
    yield;
  }
  return splits;
}
