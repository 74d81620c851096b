import { reduce, selectHead, selectScore, type GameState } from '@snake/core';
import { playReplay, type Replay } from '@snake/core/replay';
import { countSnakes } from './options';

/** How far the first player got. */
export interface Tally {
  score: number;
  /** The cells moved. A tick spent waiting at a wall is no move. */
  moves: number;
  won: boolean;
}

/** Whether any head is on another cell than it was. */
export function hasMoved(before: GameState, after: GameState): boolean {
  for (let player = 0; player < countSnakes(after.options); player++) {
    const [from, to] = [selectHead(before, player), selectHead(after, player)];
    if (from.x !== to.x || from.y !== to.y) return true;
  }
  return false;
}

function stepReplay({ turns, ticks }: Replay, before: GameState): GameState | null {
  if (before.tick >= ticks || /over|won/.test(before.status)) return null;
  let state = reduce(reduce(before, { type: 'start' }), { type: 'tick' });
  for (const [tick, direction, player] of turns) {
    if (tick === state.tick) state = reduce(state, { type: 'turn', direction, player });
  }
  return state;
}

/** Plays a replay one tick at each call of `next`, so that a long one can be spread over frames. */
export function* tallyByTick(replay: Replay): Generator<void, Tally> {
  if (!replay.ticks) return { score: 0, moves: 0, won: false };
  let state = playReplay(replay, 0);
  let moves = 0;
  for (let next = stepReplay(replay, state); next; next = stepReplay(replay, state)) {
    if (hasMoved(state, next)) moves++;
    state = next;
    yield;
  }
  return { score: selectScore(state), moves, won: state.status === 'won' };
}

export function tallyReplay(replay: Replay): Tally {
  const ticks = tallyByTick(replay);
  let step = ticks.next();
  while (!step.done) step = ticks.next();
  return step.value;
}

export type Verdict = 'won' | 'tied' | 'lost';

/** How a race went. The score decides, or the moves where both reached a goal of one food. */
export function judgeRace(own: Tally, ghost: Tally, isAboutMoves: boolean): Verdict {
  const isByMoves = isAboutMoves && own.won && ghost.won;
  const lead = isByMoves ? ghost.moves - own.moves : own.score - ghost.score;
  if (lead === 0) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}
