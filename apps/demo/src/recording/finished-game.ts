import { selectHasEnded, selectLength, selectWinner, type GameState } from '@snake/core';
import { localToday } from '../rules/daily';
import { getHumanScores } from '../rules/game-stats';
import type { GameRecord } from '../storage/records';

/** A game that has ended for its human players. */
export interface FinishedGame extends GameRecord {
  isRecord: boolean;
  /** Each human player's score. */
  scores: number[];
  winner: number | null;
  /** The state when the last human was out. Bots may have played on since. */
  state: GameState;
}

/** Whether the game has ended, or all its human players are out. */
export function isFinished(state: GameState, people: number): boolean {
  if (selectHasEnded(state)) return true;
  return [...Array(people).keys()].every((player) => !selectLength(state, player));
}

/** With several human players, the record has the highest of their scores. */
export function toGameRecord(
  state: GameState,
  people: number,
  moves: number,
  replay: string | null,
): GameRecord {
  return {
    score: Math.max(...getHumanScores(state, people)),
    moves,
    ticks: state.tick,
    won: state.status === 'won' || (selectWinner(state) ?? people) < people,
    day: localToday(),
    replay,
  };
}
