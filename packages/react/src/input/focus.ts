import { ancestorsOf, getFocusedElement } from '../dom/ancestors';
import { listen } from '../dom/listen';

/** A selector for the elements that can have the focus but don't handle any keys. */
const USES_NO_KEYS =
  'html,body,dialog,[role=dialog],[tabindex="-1"]:is(main,section,div,h1,h2):not([role])';

const lastFocused = new WeakMap<Document, Element>();

export function usesNoKeys(element: Element): boolean {
  return element.matches(USES_NO_KEYS) && !(element as HTMLElement).isContentEditable;
}

export function hasFocus(board: Element): boolean {
  return ancestorsOf(getFocusedElement(board.ownerDocument)).includes(board);
}

/** Remembers when this board gets the focus. Returns a cleanup function. */
export function trackFocus(board: Element): () => void {
  const note = (): void => void lastFocused.set(board.ownerDocument, board);
  if (hasFocus(board)) note();
  return listen(board, 'focusin', note);
}

/** Whether this was the last board to have the focus, and no element that handles keys has it now. */
export function wasLastFocused(board: Element): boolean {
  const focused = getFocusedElement(board.ownerDocument);
  return lastFocused.get(board.ownerDocument) === board && (!focused || usesNoKeys(focused));
}
