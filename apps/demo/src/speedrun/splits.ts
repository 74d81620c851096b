import { selectPlayer, selectTimeMs, type Engine, type GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';

/** A split time is taken when this many foods have been eaten. */
export const MILESTONES = [25, 50, 100];

export function countReachedMilestones(state: GameState): number {
  const { eaten } = selectPlayer(state, 0);
  return MILESTONES.filter((foods) => eaten >= foods).length;
}

/** The game time at each milestone that a replay reaches. It plays a tick at each call of `next`. */
export function* computeSplitsByTick(
  replay: Replay<string>,
  engine?: Engine,
): Generator<void, number[]> {
  const splits: number[] = [];
  let state: GameState | null = openReplay(replay, engine);
  while (state && splits.length < MILESTONES.length) {
    while (splits.length < countReachedMilestones(state)) splits.push(selectTimeMs(state));
    state = stepReplay(replay, state, engine);
    yield;
  }
  return splits;
}
