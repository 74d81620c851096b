import { countSnakes, selectEvents, selectLength, selectLives, type GameState } from '@snake/core';

/** The number of every player, from 0. */
export function playersOf({ options }: GameState): number[] {
  return Array.from({ length: countSnakes(options) }, (_, player) => player);
}

/** The player whose score is shown and reported: the first human, or player 0 if all are bots. */
export function getMainPlayer(humans: readonly number[]): number {
  return humans[0] ?? 0;
}

/** Among several, a dead snake leaves the board. A lone one stays, and its game is over. */
export function isOnBoard(state: GameState, player: number): boolean {
  return selectLength(state, player) > 0;
}

export function hasEnded({ status }: Pick<GameState, 'status'>): boolean {
  return status === 'over' || status === 'won';
}

/** Whether there is nothing left for the people to play: only others may still be at it. */
export function isOverFor(state: GameState, humans: readonly number[]): boolean {
  return hasEnded(state) || (humans.length > 0 && !humans.some((human) => isOnBoard(state, human)));
}

/** Whether one of these players has died on the last tick, and begun another life. */
export function hasJustRespawned(state: GameState, players: readonly number[]): boolean {
  return selectEvents(state).some(
    ({ type, player }) =>
      type === 'die' && players.includes(player) && selectLives(state, player) > 0,
  );
}
