import { selectLength, selectSnake, type GameState, type Status } from '@snake/core';
import { equal } from '../props/equal';

/** What the hook renders from. The figures are player 0's. */
export interface Summary {
  /** Where the game stands. */
  status: Status;
  /** Points so far. */
  score: number;
  /** Cells covered. Among several snakes, a dead one keeps the length that it died with. */
  length: number;
  /** Foods eaten, not counting poison or bonuses. */
  eaten: number;
  /** The best score that a person has made under these rules. */
  best: number;
}

/** What a board's parts render from. A tick on which the snakes only move leaves it as it is. */
export interface Overview {
  /** The state when something last happened. */
  state: GameState;
  /** The same object until one of its figures changes. */
  summary: Summary;
  /** The players that have no bot. */
  people: number[];
  /** Whether the game waits for a person's next turn, instead of for the clock. */
  isTurnBased: boolean;
}

/** What a store holds. */
export interface Snapshot {
  state: GameState;
  ghost: GameState | null;
  /** How long the next tick lasts on the clock. */
  tickMs: number;
  overview: Overview;
}

export function summarize(state: GameState, best: number, last?: Summary): Summary {
  const { score, eaten } = selectSnake(state);
  const length = selectLength(state) || (last?.length ?? 0);
  const summary = { status: state.status, score, length, eaten, best };
  return equal(summary, last) ? last! : summary;
}
