import { selectPlayer, type GameState, type ResolvedOptions, type Status } from '@snake/core';
import { getMainPlayer } from '../players/players';
import { getScoreboard, type Scoreboard } from '../players/scoreboard';

/** Which controls a board has: the `can` option with its defaults filled in. */
export interface AllowedActions {
  start: boolean;
  /** Pausing and resuming. */
  pause: boolean;
  restart: boolean;
}

export const NO_ACTIONS: AllowedActions = { start: false, pause: false, restart: false };

/** Who plays at this board, and how. The game's state doesn't hold this, so the driver provides it. */
export interface LocalPlayers {
  /** The players that humans steer at this board. */
  humans: readonly number[];
  names?: Scoreboard['names'];
  can: AllowedActions;
  stepOnInput: boolean;
}

/** The values that a game hook returns: the status, and the first human player's stats. */
export interface GameSummary {
  /** Whether the game is ready, playing, paused, over or won. */
  status: Status;
  /** Points so far. */
  score: number;
  /** Cells covered. Among several snakes, a dead one keeps the length that it died with. */
  length: number;
  /** Meals so far. Food that isn't a meal, such as a bonus, doesn't count. */
  eaten: number;
  /** The best score that a human has made under these rules. */
  best: number;
}

/** What a board's parts render from. It doesn't change on a tick in which the snakes only move. */
export interface UiState extends Scoreboard {
  options: ResolvedOptions;
  summary: GameSummary;
  can: AllowedActions;
  /** Whether the game waits for a human's next turn, instead of for the clock. */
  isTurnBased: boolean;
  /** The seconds left before a start or a resume, or 0. */
  countdown: number;
}

/** The part of `UiState` that input and the clock read. */
export type BaseUiState = Pick<
  UiState,
  'status' | 'humans' | 'isOver' | 'can' | 'countdown' | 'isTurnBased'
>;

/** Whether a human at this board is playing, or is waiting for the countdown to end. */
export function isBeingPlayed({ status, humans, isOver, countdown }: BaseUiState): boolean {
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
  // This runs on every tick, where a spread would take a third of the time.
  return Object.assign(scoreboard, {
    names,
    options: state.options,
    summary: summarize(state, humans, best),
    can,
    countdown,
    isTurnBased: stepOnInput && humans.length > 0 && !scoreboard.isOver,
  });
}
