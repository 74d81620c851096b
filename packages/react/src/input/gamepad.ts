import { listen, combineCleanups, windowOf } from '../dom/listen';
import { canReceiveInput } from '../dom/visibility';
import type { GameStore } from '../store/game-store';
import { isBeingPlayed } from '../store/ui-state';
import { runCommand } from './commands';
import { wasLastFocused, hasFocus } from './focus';
import { getConnectedGamepads, type GamepadReader, type GamepadPress } from './gamepad-reader';

export interface GamepadListener {
  store: GameStore;
  board: HTMLElement;
  read: GamepadReader;
  /** Whether the board listens wherever the focus is. */
  isGlobal: boolean;
  /** Called on each press that the board hears. */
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
  const isUnderWay = isBeingPlayed(store.getState().ui) && wasLastFocused(board);
  return isGlobal || isOnlyOne || isUnderWay;
}

function press(store: GameStore, { command, slot }: GamepadPress): void {
  const { status, humans, isOver, countdown } = store.getState().ui;
  // The Start button pauses a game that is on, and starts one that isn't.
  if (command === 'pause' && !countdown && (status === 'ready' || isOver))
    return runCommand(store, 'start');
  // Someone who plays alone may pick up any gamepad.
  const player = humans[humans.length > 1 ? slot : 0];
  if (player !== undefined || command === 'pause' || command === 'start') {
    runCommand(store, command, player);
  }
}

/** Gives each gamepad to a person, and polls while any is connected. Returns its undo. */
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

  // A button that is down already was meant for whatever came before this board.
  read(getConnectedGamepads(view));
  listeners.add(listener);
  poll();
  return combineCleanups(listen(view, 'gamepadconnected', poll), stopPolling, () => {
    listeners.delete(listener);
  });
}
