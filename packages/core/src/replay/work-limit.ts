import { throwInvalid } from '../errors/checks';
import type { GameState } from '../state/game-state';
import { countWork } from '../work/count-work';
import { DEFAULT_MAX_WORK } from './limits';

/** A limit on the work of playing a replay. */
export interface WorkLimit {
  /** Playback stops with `too-large` after this much work, in plain ticks. @default 12,000,000 */
  maxWork?: number;
}

/** The work that it took to reach each state, so that a series of steps has one budget. */
const workToReach = new WeakMap<GameState, number>();

export function checkMaxWork(maxWork: unknown = DEFAULT_MAX_WORK): number {
  const isValid = typeof maxWork === 'number' && maxWork > 0;
  return isValid ? maxWork : throwInvalid('maxWork', 'a number above 0', maxWork);
}

/** @param from The state that playback goes on from. The work of reaching it counts too. */
export function playWithinLimit(
  play: () => GameState,
  limit: WorkLimit | undefined,
  from?: GameState,
): GameState {
  const workBefore = (from && workToReach.get(from)) ?? 0;
  const { value, work } = countWork(play, checkMaxWork(limit?.maxWork) - workBefore);
  workToReach.set(value, workBefore + work);
  return value;
}
