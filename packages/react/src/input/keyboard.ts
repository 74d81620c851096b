import { listen, windowOf } from '../dom/listen';
import { isInReach } from '../dom/reach';
import { focusBoard } from '../store/boards';
import type { GameStore } from '../store/game-store';
import { isBeingPlayed } from '../store/overview';
import { isDirection, type Binding, type Keymap } from './bindings';
import { isOffered, obey } from './commands';
import { hasDroppedFocus, isBlank } from './focus';
import { pathWithin } from './targets';

/** What uses only Space and Enter. */
const PRESSABLE =
  ':is(button,a,summary,[type=checkbox],[type=button],[type=submit]):not([role],[aria-haspopup]),[role=button],[role=switch],[role=checkbox]';
/** Inside a board, these keep every key that is pressed in them. */
const ENCLAVE = 'form,dialog,[role=dialog],[role=alertdialog],[popover]';

/** Events that a board has taken. Another board may still take them too. */
const taken = new WeakSet<Event>();

/** On-screen keyboards and hosts' tests may send no code. */
export function codeOf({ code, key = '' }: KeyboardEvent): string {
  if (code) return code;
  if (key === ' ') return 'Space';
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}

export function isShortcut({ ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || shiftKey;
}

/** Any other element may be a widget that we know nothing of, so it keeps all its keys. */
function usesKey(target: HTMLElement, code: string): boolean {
  // A key may also be sent to the document or the window.
  if (!target.matches || isBlank(target)) return false;
  return target.isContentEditable || !target.matches(PRESSABLE) || /Space|Enter/.test(code);
}

function isTheHosts(event: KeyboardEvent, board: Element): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (isShortcut(event) || (event.defaultPrevented && !taken.has(event))) return true;
  if (pathWithin(board, event)?.some((element) => element.matches(ENCLAVE))) return true;
  return target !== board && usesKey(target, codeOf(event));
}

/** A board, and what its keys do. */
export interface KeyTarget {
  store: GameStore;
  keymap: Keymap;
  board: HTMLElement;
}

/** What a key means to a board, if it is the board's to take. */
export function readKey(target: KeyTarget, event: KeyboardEvent): Binding | undefined {
  const { store, keymap, board } = target;
  // By `key`, the number pad's arrows and Enter count as those.
  const binding = keymap.get(codeOf(event)) ?? keymap.get(event.key);
  if (!binding || isTheHosts(event, board)) return;
  const { command } = binding;
  if (isDirection(command) || isOffered(store.getState().overview, command)) return binding;
}

/** Obeys a key if it is the board's to take, and returns whether it was. */
export function takeKey(target: KeyTarget, event: KeyboardEvent): boolean {
  const binding = readKey(target, event);
  if (!binding) return false;
  event.preventDefault();
  taken.add(event);
  // A key that is held from before a death must not dismiss the result, or start the next game.
  if (!event.repeat) obey(target.store, binding.command, binding.player);
  return true;
}

/** Whether a key that was pressed outside a board could be meant for it. */
function isWithinEarshot(target: KeyTarget, event: KeyboardEvent): boolean {
  return !pathWithin(target.board, event) && !!readKey(target, event) && isInReach(target.board);
}

/** Hears keys from anywhere in the window, while a person plays. Returns its undo. */
export function listenEverywhere(target: KeyTarget): () => void {
  return listen<KeyboardEvent>(windowOf(target.board), 'keydown', (event) => {
    const { people } = target.store.getState().overview;
    if (people.length && isWithinEarshot(target, event)) takeKey(target, event);
  });
}

/** Goes on hearing keys during play after a click on the blank page. Returns its undo. */
export function listenWhileUnfocused(target: KeyTarget): () => void {
  const { store, board } = target;
  function hear(event: KeyboardEvent): void {
    const isUnderWay = isBeingPlayed(store.getState().overview) && hasDroppedFocus(board);
    if (!isUnderWay || !isWithinEarshot(target, event)) return;
    // Once play stops the page has its keys back, so those that go on must find the board focused.
    focusBoard(store, board);
    takeKey(target, event);
    event.stopPropagation();
  }
  return listen(windowOf(board), 'keydown', hear, true);
}
