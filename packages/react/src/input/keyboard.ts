import { listen, windowOf } from '../dom/listen';
import { canReceiveInput } from '../dom/visibility';
import { focusBoard } from '../store/board-elements';
import type { BaseStore } from '../store/base-store';
import { isBeingPlayed } from '../store/ui-state';
import { isDirection, type Binding, type Keymap } from './key-bindings';
import { isCommandAllowed, runCommand } from './commands';
import { wasLastFocused, usesNoKeys } from './focus';
import { getEventPathWithin } from './event-targets';

/** A selector for the controls that use only Space and Enter. */
const PRESSABLE =
  ':is(button,a,summary,[type=checkbox],[type=button],[type=submit]):not([role],[aria-haspopup]),[role=button],[role=switch],[role=checkbox]';
/** Inside a board, keys that are pressed in these elements are left to the host. */
const KEEPS_ALL_KEYS = 'form,dialog,[role=dialog],[role=alertdialog],[popover]';

/**
 * Events whose default a board prevented. Unlike a host's `preventDefault`, that doesn't stop other
 * boards.
 */
const handledByBoard = new WeakSet<Event>();

/** The event's `code`, or a guess from `key`: on-screen keyboards and tests may send no code. */
export function getKeyCode({ code, key = '' }: KeyboardEvent): string {
  if (code) return code;
  if (key === ' ') return 'Space';
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}

export function hasModifierKey({ ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || shiftKey;
}

/** Whether the focused element needs this key. An unknown element is assumed to need every key. */
function usesKey(target: HTMLElement, code: string): boolean {
  // A key may also be sent to the document or the window.
  if (!target.matches || usesNoKeys(target)) return false;
  return target.isContentEditable || !target.matches(PRESSABLE) || /Space|Enter/.test(code);
}

function belongsToHost(event: KeyboardEvent, board: Element): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (hasModifierKey(event) || (event.defaultPrevented && !handledByBoard.has(event))) return true;
  if (getEventPathWithin(board, event)?.some((element) => element.matches(KEEPS_ALL_KEYS)))
    return true;
  return target !== board && usesKey(target, getKeyCode(event));
}

/** A board with its store and its key bindings. */
export interface KeyTarget {
  store: BaseStore;
  keymap: Keymap;
  board: HTMLElement;
}

/** The binding for a key event, unless the event belongs to the host or the command isn't allowed. */
export function findBinding(target: KeyTarget, event: KeyboardEvent): Binding | undefined {
  const { store, keymap, board } = target;
  // The lookup by `key` makes the number pad's arrows and Enter work like the main ones.
  const binding = keymap.get(getKeyCode(event)) ?? keymap.get(event.key);
  if (!binding || belongsToHost(event, board)) return;
  const { command } = binding;
  if (isDirection(command) || isCommandAllowed(store.getState().ui, command)) return binding;
}

/** Runs the command that a key is bound to, if there is one. Returns whether there was. */
export function handleKey(target: KeyTarget, event: KeyboardEvent): boolean {
  const binding = findBinding(target, event);
  if (!binding) return false;
  event.preventDefault();
  handledByBoard.add(event);
  // A key that is still held from before a death must not dismiss the result or start the next
  // game.
  if (!event.repeat) runCommand(target.store, binding.command, binding.player);
  return true;
}

/** Whether a key that was pressed outside a board could be meant for it. */
function shouldHandleOutsideKey(target: KeyTarget, event: KeyboardEvent): boolean {
  return (
    !getEventPathWithin(target.board, event) &&
    !!findBinding(target, event) &&
    canReceiveInput(target.board)
  );
}

/** For `keyboard="window"`: handles keys anywhere in the window. Returns a cleanup function. */
export function listenOnWindow(target: KeyTarget): () => void {
  return listen<KeyboardEvent>(windowOf(target.board), 'keydown', (event) => {
    const { humans } = target.store.getState().ui;
    if (humans.length && shouldHandleOutsideKey(target, event)) handleKey(target, event);
  });
}

/**
 * Keeps handling keys during play after a click on the page's background. Returns a cleanup
 * function.
 */
export function listenWhileUnfocused(target: KeyTarget): () => void {
  const { store, board } = target;
  function onKeyDown(event: KeyboardEvent): void {
    const isInProgress = isBeingPlayed(store.getState().ui) && wasLastFocused(board);
    if (!isInProgress || !shouldHandleOutsideKey(target, event)) return;
    // This listener stops when play stops. With the focus back, the keys to resume or restart still
    // work.
    focusBoard(store, board);
    handleKey(target, event);
    event.stopPropagation();
  }
  return listen(windowOf(board), 'keydown', onKeyDown, true);
}
