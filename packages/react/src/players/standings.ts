import { selectPlayer, selectWinner, type GameState, type Status } from '@snake/core';
import { isOverFor, playersOf } from './players';

/** How one player is doing. */
export interface Standing {
  player: number;
  score: number;
  isOut: boolean;
}

/** How a game is going, as seen by the people who steer at one board. */
export interface Contest {
  status: Status;
  standings: Standing[];
  winner: number | null;
  /** The players that are steered at this board. The others are bots, or people elsewhere. */
  people: readonly number[];
  /** Whether the game has ended, or all the people are out. */
  isOver: boolean;
}

export function surveyContest(state: GameState, people: readonly number[]): Contest {
  const standings = playersOf(state).map((player) => {
    const { score, alive } = selectPlayer(state, player);
    return { player, score, isOut: !alive };
  });
  const isOver = isOverFor(state, people);
  return { status: state.status, standings, winner: selectWinner(state), people, isOver };
}

/** Whether a player is called "You". Where several people share a board, none of them is. */
export function isYou({ people }: Contest, player: number): boolean {
  return people.length === 1 && people[0] === player;
}
