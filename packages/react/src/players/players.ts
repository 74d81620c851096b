import { selectLength, selectScore, type GameState } from '@snake/core';

export function countPlayers({ options: { snakes } }: GameState): number {
  return typeof snakes === 'number' ? snakes : snakes.length;
}

/** The number of every player, from 0. */
export function playersOf(state: GameState): number[] {
  return [...Array(countPlayers(state)).keys()];
}

/** Among several, a dead snake leaves the board. A lone one stays, and its game is over. */
export function isOnBoard(state: GameState, player: number): boolean {
  return selectLength(state, player) > 0;
}

export interface PlayerStanding {
  player: number;
  score: number;
  isOut: boolean;
}

export function scoresOf(state: GameState): PlayerStanding[] {
  return playersOf(state).map((player) => ({
    player,
    score: selectScore(state, player),
    isOut: !isOnBoard(state, player),
  }));
}

export function hasEnded({ status }: GameState): boolean {
  return status === 'over' || status === 'won';
}

/** Whether there is nothing left for the people to play: only bots may still be at it. */
export function isOverFor(state: GameState, people: number[]): boolean {
  return hasEnded(state) || (people.length > 0 && !people.some((p) => isOnBoard(state, p)));
}
