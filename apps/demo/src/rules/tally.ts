import { countSnakes, sameCell, selectHead, selectScore, type GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';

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
    if (!sameCell(selectHead(before, player), selectHead(after, player))) return true;
  }
  return false;
}

/**
 * Plays a replay one tick at each call of `next`, so that a long one can be spread over frames.
 *
 * @param ready Its ready board, if that has been built already.
 */
export function* tallyByTick(replay: Replay, ready?: GameState): Generator<void, Tally> {
  let state = ready ?? openReplay(replay);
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
