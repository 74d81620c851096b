import { listen, undoAll, windowOf } from '../dom/listen';
import { isInReach } from '../dom/reach';
import type { GameStore } from '../store/game-store';
import { isBeingPlayed } from '../store/overview';
import { obey } from './commands';
import { hasDroppedFocus, hasFocus } from './focus';
import { connectedPads, type GamepadReader, type Press } from './gamepad-reader';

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
  return store.getState().overview.people.length > 0 && isInReach(board);
}

function isAddressed(listener: GamepadListener): boolean {
  const { store, board, isGlobal } = listener;
  if (hasFocus(board)) return isInReach(board);
  if (!wantsGamepads(listener)) return false;
  const isOnlyOne = ![...listeners].some((other) => other !== listener && wantsGamepads(other));
  const isUnderWay = isBeingPlayed(store.getState().overview) && hasDroppedFocus(board);
  return isGlobal || isOnlyOne || isUnderWay;
}

function press(store: GameStore, { command, seat }: Press): void {
  const { status, people, isOver, count } = store.getState().overview;
  // The Start button pauses a game that is on, and starts one that isn't.
  if (command === 'pause' && !count && (status === 'ready' || isOver)) return obey(store, 'start');
  // Someone who plays alone may pick up any gamepad.
  const player = people[people.length > 1 ? seat : 0];
  if (player !== undefined || command === 'pause' || command === 'start') {
    obey(store, command, player);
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
    const pads = connectedPads(view);
    stopPolling();
    frame = pads.length ? view.requestAnimationFrame(poll) : 0;
    const presses = read(pads);
    if (!presses.length || !isAddressed(listener)) return;
    onPress();
    for (const each of presses) press(store, each);
  }

  // A button that is down already was meant for whatever came before this board.
  read(connectedPads(view));
  listeners.add(listener);
  poll();
  return undoAll(listen(view, 'gamepadconnected', poll), stopPolling, () => {
    listeners.delete(listener);
  });
}
