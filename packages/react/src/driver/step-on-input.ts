import { selectPlayer, selectTurns, type Direction } from '@snake/core';
import { isOnBoard } from '../players/players';
import type { GameStore } from '../store/game-store';

/** In turn-based play, dispatches a tick after a human's turn. Pressing straight ahead counts too. */
export function stepOnInput(store: GameStore, direction: Direction, player = 0): void {
  const { state, ui } = store.getState();
  if (!ui.isTurnBased || !ui.humans.includes(player)) return;
  if (!isOnBoard(state, player)) return;

  const heading = selectTurns(state, player).at(-1) ?? selectPlayer(state, player).direction;
  if (heading === direction && state.status === 'playing') store.dispatch({ type: 'tick' });
  else store.announce({ type: 'refuse', player });
}
