import { selectPlayer, type GameState, type ResolvedOptions, type Status } from '@snake/core';
import { getMainPlayer } from '../players/players';
import { getScoreboard, type Scoreboard } from '../players/scoreboard';

/** Which of its controls a board offers. */
export interface AllowedActions {
  start: boolean;
  /** Pausing and resuming. */
  pause: boolean;
  restart: boolean;
}

export const NO_ACTIONS: AllowedActions = { start: false, pause: false, restart: false };

/** Who plays at a board, and how. A state doesn't say, so whatever drives the game does. */
export interface LocalPlayers {
  /** The players that are steered here. */
  humans: readonly number[];
  names?: Scoreboard['names'];
  can: AllowedActions;
  stepOnInput: boolean;
}

/** What a hook renders from: the status, and one player's figures. */
export interface GameSummary {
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
export interface UiState extends Scoreboard {
  options: ResolvedOptions;
  /** Those of the first person, or of player 0 if nobody steers here. */
  summary: GameSummary;
  can: AllowedActions;
  /** Whether the game waits for a person's next turn, instead of for the clock. */
  isTurnBased: boolean;
  /** The seconds left before a start or a resume, or 0. */
  countdown: number;
}

/** Whether somebody at this board has a snake on the move, or is being counted in. */
export function isBeingPlayed({ status, humans, isOver, countdown }: UiState): boolean {
  return (status === 'playing' || countdown > 0) && humans.length > 0 && !isOver;
}

export function summarize(state: GameState, humans: readonly number[], best: number): GameSummary {
  const { score, length, eaten } = selectPlayer(state, getMainPlayer(humans));
  return { status: state.status, score, length, eaten, best };
}

export function getUiState(
  state: GameState,
  localPlayers: LocalPlayers,
  best: number,
  countdown: number,
): UiState {
  const { humans, names, can, stepOnInput } = localPlayers;
  const scoreboard = getScoreboard(state, humans);
  return {
    ...scoreboard,
    names,
    options: state.options,
    summary: summarize(state, humans, best),
    can,
    countdown,
    isTurnBased: stepOnInput && humans.length > 0 && !scoreboard.isOver,
  };
}
