import type { GameStore } from '../store/game-store';
import type { UiState } from '../store/ui-state';
import { isDirection, type Command } from './key-bindings';

/** Whether the board offers what a command would do, as the game now stands. */
export function isCommandAllowed(
  { status, isOver, can, countdown }: UiState,
  command: Command,
): boolean {
  // A turn starts a ready game, unless that is being counted in already.
  if (isDirection(command)) return status !== 'ready' || can.start || countdown > 0;
  if (command === 'pause') return can.pause;
  if (isOver) return can.restart;
  return status === 'paused' ? can.pause : can.start;
}

/** Does what a key, a swipe or a button means. A turn is the first person's unless it says whose. */
export function runCommand(store: GameStore, command: Command, player?: number): void {
  const { ui } = store.getState();
  const { status, humans, isOver, countdown } = ui;
  const { dispatch } = store;
  if (!isCommandAllowed(ui, command)) return;

  if (isDirection(command)) {
    const steered = humans.find((human) => player === undefined || human === player);
    if (steered !== undefined) dispatch({ type: 'turn', direction: command, player: steered });
  } else if (countdown) {
    if (command === 'pause') dispatch({ type: 'pause' });
  } else if (command === 'start' && isOver) {
    dispatch({ type: 'restart' });
    // A person gets a look at the new board first.
    if (!humans.length && ui.can.start) dispatch({ type: 'start' });
  } else if (status === 'paused') {
    dispatch({ type: 'resume' });
  } else if (command === 'start' ? status === 'ready' : status === 'playing') {
    dispatch({ type: command });
  }
}
