import {
  selectLives,
  selectPlayer,
  selectWinner,
  type GameState,
  type ResolvedOptions,
  type Status,
} from '@snake/core';
import { playersOf } from '../players/players';
import { surveyContest, type Contest } from '../players/standings';

/** Which of its controls a board offers. */
export interface Offers {
  start: boolean;
  /** Pausing and resuming. */
  pause: boolean;
  restart: boolean;
}

export const ALL_OFFERS: Offers = { start: true, pause: true, restart: true };
export const NO_OFFERS: Offers = { start: false, pause: false, restart: false };

/** Who plays at a board, and how. A state doesn't say, so whatever drives the game does. */
export interface Seating {
  /** The players that are steered here. */
  people: readonly number[];
  /** Whose figures the hook returns, and whom its `turn` steers unless it is told. */
  defaultPlayer: number;
  names?: Contest['names'];
  can: Offers;
  stepOnInput: boolean;
}

/** What a hook renders from: the status, and one player's figures. */
export interface Summary {
  /** Where the game stands. */
  status: Status;
  /** Points so far. */
  score: number;
  /** Cells covered. Among several snakes, a dead one keeps the length that it died with. */
  length: number;
  /** Meals so far. Food that isn't a meal, such as a bonus, doesn't count. */
  eaten: number;
  /** The best score that a person has made under these rules. */
  best: number;
}

/** What a board's parts render from. A tick on which the snakes only move changes none of it. */
export interface Overview extends Contest {
  options: ResolvedOptions;
  /** Those of the first person, or of player 0 if nobody steers here. */
  figures: Summary;
  can: Offers;
  /** Whether the game waits for a person's next turn, instead of for the clock. */
  isTurnBased: boolean;
  /** The seconds left before a start or a resume, or 0. */
  count: number;
}

/** Whether somebody at this board has a snake on the move, or is being counted in. */
export function isBeingPlayed({ status, people, isOver, count }: Overview): boolean {
  return (status === 'playing' || count > 0) && people.length > 0 && !isOver;
}

export function summarize(state: GameState, player: number, best: number): Summary {
  const { score, length, eaten } = selectPlayer(state, player);
  return { status: state.status, score, length, eaten, best };
}

/** Whether two states agree in all that `survey` and `summarize` read. It is much cheaper than they. */
export function readTheSame(a: GameState, b: GameState): boolean {
  if (a.options !== b.options || a.status !== b.status || selectWinner(a) !== selectWinner(b))
    return false;
  return playersOf(a).every((player) => {
    const one = selectPlayer(a, player);
    const other = selectPlayer(b, player);
    return (
      one.score === other.score &&
      one.length === other.length &&
      one.eaten === other.eaten &&
      selectLives(a, player) === selectLives(b, player)
    );
  });
}

export function survey(state: GameState, seating: Seating, best: number, count: number): Overview {
  const { people, names, can, stepOnInput } = seating;
  const contest = surveyContest(state, people);
  return {
    ...contest,
    names,
    options: state.options,
    figures: summarize(state, people[0] ?? 0, best),
    can,
    count,
    isTurnBased: stepOnInput && people.length > 0 && !contest.isOver,
  };
}
