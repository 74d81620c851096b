import { reduce, type GameState } from '@snake/core';
import { playReplay, type Replay, type ReplayTurn } from '@snake/core/replay';

/** The replay of a game so far, or `null` if it is past a replay's limits. */
export function record(state: GameState, turns: readonly ReplayTurn[]): Replay | null {
  const replay: Replay = {
    version: 1,
    options: state.options,
    turns: [...turns],
    ticks: state.tick,
  };
  try {
    playReplay(replay, 0);
    return replay;
  } catch {
    return null;
  }
}

/** The state one tick further into a replay, or `null` past its end. */
export function playOn({ turns, ticks }: Replay, before: GameState): GameState | null {
  if (before.tick >= ticks) return null;
  let state = reduce(reduce(before, { type: 'start' }), { type: 'tick' });

  let first = 0;
  for (let end = turns.length; first < end;) {
    const middle = (first + end) >> 1;
    if (turns[middle]![0] < state.tick) first = middle + 1;
    else end = middle;
  }
  for (let i = first; turns[i]?.[0] === state.tick; i++) {
    const [, direction, player] = turns[i]!;
    state = reduce(state, { type: 'turn', direction, player });
  }
  return state;
}
