import type { Replay } from '@snake/core/replay';

/** Returns the replay of a turn-based game without its last move. */
export function removeLastMove<Name extends string>(replay: Replay<Name>): Replay<Name> {
  const ticks = Math.max(0, replay.ticks - 1);
  return { ...replay, ticks, turns: replay.turns.filter(([tick]) => tick < ticks) };
}
