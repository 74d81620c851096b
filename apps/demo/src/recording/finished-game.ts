import { selectLength, selectScore, selectWinner, type GameState } from '@snake/core';
import { localToday } from '../rules/daily';
import type { GameRecord } from '../storage/records';

/** How a game ended for the people in it. */
export interface FinishedGame extends GameRecord {
  isRecord: boolean;
  /** Each person's score. */
  scores: number[];
  winner: number | null;
  /** The board at that moment. Bots may have played on since. */
  state: GameState;
}

export function scoresOf(state: GameState, people: number): number[] {
  return Array.from({ length: people }, (_, player) => selectScore(state, player));
}

/** Whether the first so many players have nothing left to play, though bots may go on. */
export function isFinished(state: GameState, people: number): boolean {
  if (state.status === 'over' || state.status === 'won') return true;
  return [...Array(people).keys()].every((player) => !selectLength(state, player));
}

/** Among several people, the best of their scores counts. */
export function toGameRecord(
  state: GameState,
  people: number,
  moves: number,
  replay: string | null,
): GameRecord {
  return {
    score: Math.max(...scoresOf(state, people)),
    moves,
    ticks: state.tick,
    won: state.status === 'won' || (selectWinner(state) ?? people) < people,
    day: localToday(),
    replay,
  };
}
