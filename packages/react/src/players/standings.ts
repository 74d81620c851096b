import { selectLives, selectPlayer, selectWinner, type GameState, type Status } from '@snake/core';
import { findEnding, type Ending } from './ending';
import { isOverFor, playersOf } from './players';

/** How one player is doing. */
export interface Standing {
  player: number;
  score: number;
  lives: number;
  isOut: boolean;
}

/** How a game is going, as seen by the people who steer at one board. */
export interface Contest {
  status: Status;
  standings: Standing[];
  winner: number | null;
  ending: Ending | null;
  /** The players that are steered at this board. The others are bots, or people elsewhere. */
  people: readonly number[];
  /** What players are called, in place of their numbers. */
  names?: readonly (string | null)[];
  /** Whether the game has ended, or all the people are out. */
  isOver: boolean;
}

export function surveyContest(state: GameState, people: readonly number[]): Contest {
  const standings = playersOf(state).map((player) => {
    const { score, alive } = selectPlayer(state, player);
    return { player, score, lives: selectLives(state, player), isOut: !alive };
  });
  const isOver = isOverFor(state, people);
  const ending = findEnding(state);
  return { status: state.status, standings, winner: selectWinner(state), ending, people, isOver };
}

/** Whether a player is called "You". Where several people share a board, none of them is. */
export function isYou({ people }: Contest, player: number): boolean {
  return people.length === 1 && people[0] === player;
}
