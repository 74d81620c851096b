import { listen, windowOf } from '../dom/listen';
import { canReceiveInput } from '../dom/visibility';
import { focusBoard } from '../store/board-elements';
import type { GameStore } from '../store/game-store';
import { isBeingPlayed } from '../store/ui-state';
import { isDirection, type Binding, type Keymap } from './key-bindings';
import { isCommandAllowed, runCommand } from './commands';
import { wasLastFocused, usesNoKeys } from './focus';
import { getEventPathWithin } from './event-targets';

/** What uses only Space and Enter. */
const PRESSABLE =
  ':is(button,a,summary,[type=checkbox],[type=button],[type=submit]):not([role],[aria-haspopup]),[role=button],[role=switch],[role=checkbox]';
/** Inside a board, these keep every key that is pressed in them. */
const KEEPS_ALL_KEYS = 'form,dialog,[role=dialog],[role=alertdialog],[popover]';

/** Events that a board has taken. Another board may still take them too. */
const taken = new WeakSet<Event>();

/** On-screen keyboards and hosts' tests may send no code. */
export function getKeyCode({ code, key = '' }: KeyboardEvent): string {
  if (code) return code;
  if (key === ' ') return 'Space';
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}

export function hasModifierKey({ ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || shiftKey;
}

/** Any other element may be a widget that we know nothing of, so it keeps all its keys. */
function usesKey(target: HTMLElement, code: string): boolean {
  // A key may also be sent to the document or the window.
  if (!target.matches || usesNoKeys(target)) return false;
  return target.isContentEditable || !target.matches(PRESSABLE) || /Space|Enter/.test(code);
}

function belongsToHost(event: KeyboardEvent, board: Element): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (hasModifierKey(event) || (event.defaultPrevented && !taken.has(event))) return true;
  if (getEventPathWithin(board, event)?.some((element) => element.matches(KEEPS_ALL_KEYS)))
    return true;
  return target !== board && usesKey(target, getKeyCode(event));
}

/** A board, and what its keys do. */
export interface KeyTarget {
  store: GameStore;
  keymap: Keymap;
  board: HTMLElement;
}

/** What a key means to a board, if it is the board's to take. */
export function findBinding(target: KeyTarget, event: KeyboardEvent): Binding | undefined {
  const { store, keymap, board } = target;
  // By `key`, the number pad's arrows and Enter count as those.
  const binding = keymap.get(getKeyCode(event)) ?? keymap.get(event.key);
  if (!binding || belongsToHost(event, board)) return;
  const { command } = binding;
  if (isDirection(command) || isCommandAllowed(store.getState().ui, command)) return binding;
}

/** Obeys a key if it is the board's to take, and returns whether it was. */
export function handleKey(target: KeyTarget, event: KeyboardEvent): boolean {
  const binding = findBinding(target, event);
  if (!binding) return false;
  event.preventDefault();
  taken.add(event);
  // A key that is held from before a death must not dismiss the result, or start the next game.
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

/** Hears keys from anywhere in the window, while a person plays. Returns its undo. */
export function listenOnWindow(target: KeyTarget): () => void {
  return listen<KeyboardEvent>(windowOf(target.board), 'keydown', (event) => {
    const { humans } = target.store.getState().ui;
    if (humans.length && shouldHandleOutsideKey(target, event)) handleKey(target, event);
  });
}

/** Goes on hearing keys during play after a click on the blank page. Returns its undo. */
export function listenWhileUnfocused(target: KeyTarget): () => void {
  const { store, board } = target;
  function hear(event: KeyboardEvent): void {
    const isUnderWay = isBeingPlayed(store.getState().ui) && wasLastFocused(board);
    if (!isUnderWay || !shouldHandleOutsideKey(target, event)) return;
    // Once play stops the page has its keys back, so those that go on must find the board focused.
    focusBoard(store, board);
    handleKey(target, event);
    event.stopPropagation();
  }
  return listen(windowOf(board), 'keydown', hear, true);
}
