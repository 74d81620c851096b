import type { BaseStore } from '../store/base-store';
import type { BaseUiState } from '../store/ui-state';
import { isDirection, type Command } from './key-bindings';

/** Whether the `can` option allows what a command would do in the current status. */
export function isCommandAllowed(
  { status, isOver, can, countdown }: BaseUiState,
  command: Command,
): boolean {
  // A turn starts a ready game, so it needs `can.start` unless the countdown has begun.
  if (isDirection(command)) return status !== 'ready' || can.start || countdown > 0;
  if (command === 'pause') return can.pause;
  if (isOver) return can.restart;
  return status === 'paused' ? can.pause : can.start;
}

/** Dispatches the action for a key, a swipe or a button. By default, a turn is the first human's. */
export function runCommand(store: BaseStore, command: Command, player?: number): void {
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
    // A game of bots starts at once. A human gets to see the new board first.
    if (!humans.length && ui.can.start) dispatch({ type: 'start' });
  } else if (status === 'paused') {
    dispatch({ type: 'resume' });
  } else if (command === 'start' ? status === 'ready' : status === 'playing') {
    dispatch({ type: command });
  }
}
