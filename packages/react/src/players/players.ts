import {
  selectEvents,
  selectHasEnded,
  selectLength,
  selectLives,
  type GameState,
} from '@snake/core';

/** The player whose score is shown and reported: the first human, or player 0 if all are bots. */
export function getMainPlayer(humans: readonly number[]): number {
  return humans[0] ?? 0;
}

/** With several snakes, a dead one is removed from the board. A single snake stays. */
export function isOnBoard(state: GameState, player: number): boolean {
  return selectLength(state, player) > 0;
}

/** Whether the game has ended or all the humans are out. Bots may still be playing. */
export function isOverFor(state: GameState, humans: readonly number[]): boolean {
  return (
    selectHasEnded(state) || (humans.length > 0 && !humans.some((human) => isOnBoard(state, human)))
  );
}

/** Whether one of these players lost a life on the last tick, and has another. */
export function hasJustRespawned(state: GameState, players: readonly number[]): boolean {
  return selectEvents(state).some(
    ({ type, player }) =>
      type === 'die' && players.includes(player) && selectLives(state, player) > 0,
  );
}
