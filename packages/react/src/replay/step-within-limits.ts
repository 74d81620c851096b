import { countWork, type Engine, type GameState } from '@snake/core';
import { stepReplay, type Replay } from '@snake/core/replay';

/** A tick can't be split into slices, so this keeps a single one from freezing the page. */
const MAX_WORK_PER_TICK = 500_000;

/** `stepReplay` with a limit on one tick's work too. A `maxWork` of `Infinity` lifts both limits. */
export function stepWithinLimits(
  replay: Replay<string>,
  state: GameState,
  engine: Engine | undefined,
  maxWork: number | undefined,
): GameState | null {
  const maxTickWork = maxWork === Infinity ? Infinity : MAX_WORK_PER_TICK;
  return countWork(() => stepReplay(replay, state, engine, { maxWork }), maxTickWork).value;
}
