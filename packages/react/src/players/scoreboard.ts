import { selectLives, selectPlayer, selectWinner, type GameState, type Status } from '@snake/core';
import { findEndReason, type EndReason } from './end-reason';
import { isOverFor, playersOf } from './players';

/** How one player is doing. */
export interface Standing {
  player: number;
  score: number;
  lives: number;
  isOut: boolean;
}

/** How a game is going, as seen by the people who steer at one board. */
export interface Scoreboard {
  status: Status;
  standings: Standing[];
  winner: number | null;
  endReason: EndReason | null;
  /** The players that are steered at this board. The others are bots, or people elsewhere. */
  humans: readonly number[];
  /** What players are called, in place of their numbers. */
  names?: readonly (string | null)[];
  /** Whether the game has ended, or all the people are out. */
  isOver: boolean;
}

export function getScoreboard(state: GameState, humans: readonly number[]): Scoreboard {
  const standings = playersOf(state).map((player) => {
    const { score, alive } = selectPlayer(state, player);
    return { player, score, lives: selectLives(state, player), isOut: !alive };
  });
  const isOver = isOverFor(state, humans);
  const endReason = findEndReason(state);
  return { status: state.status, standings, winner: selectWinner(state), endReason, humans, isOver };
}

/** Whether a player is called "You". Where several people share a board, none of them is. */
export function isYou({ humans }: Scoreboard, player: number): boolean {
  return humans.length === 1 && humans[0] === player;
}
