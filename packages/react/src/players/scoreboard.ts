import {
  selectLives,
  selectPlayer,
  selectWinner,
  selectPlayers,
  type GameState,
  type Status,
} from '@snake/core';
import { findEndReason, type EndReason } from './end-reason';
import { isOverFor } from './players';

/** One player's score and lives. */
interface Standing {
  player: number;
  score: number;
  lives: number;
  isOut: boolean;
}

/** The scores and the outcome of a game, for the humans at one board. */
export interface Scoreboard {
  status: Status;
  standings: Standing[];
  winner: number | null;
  endReason: EndReason | null;
  /** The players that humans steer at this board. The others are bots or remote players. */
  humans: readonly number[];
  /** What players are called, in place of their numbers. */
  names?: readonly (string | null)[];
  /** Whether the game has ended, or all the humans are out. */
  isOver: boolean;
}

export function getScoreboard(state: GameState, humans: readonly number[]): Scoreboard {
  const standings = selectPlayers(state).map((player) => {
    const { score, alive } = selectPlayer(state, player);
    return { player, score, lives: selectLives(state, player), isOut: !alive };
  });
  const isOver = isOverFor(state, humans);
  const endReason = findEndReason(state);
  return {
    status: state.status,
    standings,
    winner: selectWinner(state),
    endReason,
    humans,
    isOver,
  };
}

/** Whether a player is called "You", which needs them to be the only human at the board. */
export function isYou({ humans }: Scoreboard, player: number): boolean {
  return humans.length === 1 && humans[0] === player;
}
