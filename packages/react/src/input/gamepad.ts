import { listen, combineCleanups, windowOf } from '../dom/listen';
import { canReceiveInput } from '../dom/visibility';
import type { BaseStore } from '../store/base-store';
import { isBeingPlayed } from '../store/ui-state';
import { runCommand } from './commands';
import { wasLastFocused, hasFocus } from './focus';
import { getConnectedGamepads, type GamepadReader, type GamepadPress } from './gamepad-reader';

export interface GamepadListener {
  store: BaseStore;
  board: HTMLElement;
  read: GamepadReader;
  /** Whether the board listens wherever the focus is. */
  isGlobal: boolean;
  /** Called for each press that the board handles. */
  onPress: () => void;
}

const listeners = new Set<GamepadListener>();

function wantsGamepads({ store, board }: GamepadListener): boolean {
  return store.getState().ui.humans.length > 0 && canReceiveInput(board);
}

function shouldHandlePresses(listener: GamepadListener): boolean {
  const { store, board, isGlobal } = listener;
  if (hasFocus(board)) return canReceiveInput(board);
  if (!wantsGamepads(listener)) return false;
  const isOnlyOne = ![...listeners].some((other) => other !== listener && wantsGamepads(other));
  const isInProgress = isBeingPlayed(store.getState().ui) && wasLastFocused(board);
  return isGlobal || isOnlyOne || isInProgress;
}

function press(store: BaseStore, { command, slot }: GamepadPress): void {
  const { status, humans, isOver, countdown } = store.getState().ui;
  // The Start button pauses a running game, and starts a ready or finished one.
  if (command === 'pause' && !countdown && (status === 'ready' || isOver))
    return runCommand(store, 'start');
  // Someone who plays alone may pick up any gamepad.
  const player = humans[humans.length > 1 ? slot : 0];
  if (player !== undefined || command === 'pause' || command === 'start') {
    runCommand(store, command, player);
  }
}

/** Polls the gamepads while any is connected, and runs their commands. Returns a cleanup function. */
export function attachGamepads(listener: GamepadListener): () => void {
  const { store, board, read, onPress } = listener;
  const view = windowOf(board);
  let frame = 0;

  function stopPolling(): void {
    if (frame) view.cancelAnimationFrame(frame);
  }

  function poll(): void {
    const pads = getConnectedGamepads(view);
    stopPolling();
    frame = pads.length ? view.requestAnimationFrame(poll) : 0;
    const presses = read(pads);
    if (!presses.length || !shouldHandlePresses(listener)) return;
    onPress();
    for (const each of presses) press(store, each);
  }

  // Ignore buttons that were already down before this board mounted.
  read(getConnectedGamepads(view));
  listeners.add(listener);
  poll();
  return combineCleanups(listen(view, 'gamepadconnected', poll), stopPolling, () => {
    listeners.delete(listener);
  });
}
