import {
  countSnakes,
  sameCell,
  selectHead,
  selectScore,
  selectTimeMs,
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

/** The game time, up to the time limit. The last tick can end a little after the limit. */
export function getElapsedMs(state: GameState): number {
  return Math.min(selectTimeMs(state), state.options.timeLimitMs ?? Infinity);
}

/** The scores of the human players, who have the first snakes. */
export function getHumanScores(state: GameState, humans: number): number[] {
  return Array.from({ length: humans }, (_, player) => selectScore(state, player));
}

/** The highest score that a human player is given at the start. */
export function getStartingScore({ options: { snakes } }: GameState, humans: number): number {
  if (typeof snakes === 'number') return 0;
  return Math.max(...snakes.slice(0, humans).map(({ score = 0 }) => score));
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
 * @param humans With several human players, the score is the highest of theirs, as in a record.
 * @param ready The replay's starting state, if it has already been built.
 */
export function* computeStatsByTick(
  replay: Replay<string>,
  humans: number,
  engine?: Engine,
  ready?: GameState,
): Generator<void, GameStats> {
  let state = ready ?? openReplay(replay, engine);
  let moves = 0;
  const step = (): GameState | null => stepReplay(replay, state, engine, { maxWork: Infinity });
  for (let next = step(); next; next = step()) {
    if (hasMoved(state, next)) moves++;
    state = next;
    yield;
  }
  return { score: Math.max(...getHumanScores(state, humans)), moves, won: state.status === 'won' };
}

export function computeReplayStats(replay: Replay<string>, engine?: Engine): GameStats {
  const ticks = computeStatsByTick(replay, 1, engine);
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
