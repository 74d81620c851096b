import {
  countSnakes,
  sameCell,
  selectHead,
  selectScore,
  type Engine,
  type GameState,
} from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';

/** The result of a game. */
export interface GameStats {
  score: number;
  /** The number of cells moved. A tick spent waiting at a wall doesn't count. */
  moves: number;
  won: boolean;
}

/** Whether any snake's head moved between the two states. */
export function hasMoved(before: GameState, after: GameState): boolean {
  for (let player = 0; player < countSnakes(after.options); player++) {
    if (!sameCell(selectHead(before, player), selectHead(after, player))) return true;
  }
  return false;
}

/**
 * Computes a replay's stats, one tick for each call of `next`, so that the work can be spread out.
 *
 * @param ready The replay's starting state, if it has already been built.
 */
export function* computeStatsByTick(
  replay: Replay<string>,
  engine?: Engine,
  ready?: GameState,
): Generator<void, GameStats> {
  let state = ready ?? openReplay(replay, engine);
  let moves = 0;
  const step = (): GameState | null => stepReplay(replay, state, engine);
  for (let next = step(); next; next = step()) {
    if (hasMoved(state, next)) moves++;
    state = next;
    yield;
  }
  return { score: selectScore(state), moves, won: state.status === 'won' };
}

export function computeReplayStats(replay: Replay<string>, engine?: Engine): GameStats {
  const ticks = computeStatsByTick(replay, engine);
  let step = ticks.next();
  while (!step.done) step = ticks.next();
  return step.value;
}

export type RaceOutcome = 'won' | 'tied' | 'lost';

/** Compares scores, or moves if the game is scored by moves and both finished it. */
export function getRaceOutcome(
  own: GameStats,
  ghost: GameStats,
  isScoredByMoves: boolean,
): RaceOutcome {
  const isByMoves = isScoredByMoves && own.won && ghost.won;
  const lead = isByMoves ? ghost.moves - own.moves : own.score - ghost.score;
  if (lead === 0) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}
