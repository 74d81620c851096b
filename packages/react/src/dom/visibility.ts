import { ancestorsOf, getFocusedElement } from './ancestors';
import { combineCleanups, listen, windowOf } from './listen';

const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';

function isModal(element: Element): boolean {
  return element.matches('dialog[open]:modal,[aria-modal=true]');
}

function isCovered(element: Element): boolean {
  const page = element.ownerDocument;
  const { activeElement, body, fullscreenElement } = page;
  if (activeElement === element) return false;
  if (fullscreenElement && !ancestorsOf(element).includes(fullscreenElement)) return true;
  // The DOM doesn't say which modal dialog is on top, but only the top one can hold the focus.
  const top = activeElement !== body && ancestorsOf(getFocusedElement(page)).find(isModal);
  const modals = top ? [top] : [...page.getElementsByTagName('dialog')].filter(isModal);
  return modals.length > 0 && !ancestorsOf(element).some((ancestor) => modals.includes(ancestor));
}

/** Whether an element and its iframe are rendered, and not behind a modal or a full-screen element. */
export function isVisible(element: Element): boolean {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return (
    element.checkVisibility?.({ visibilityProperty: true }) !== false &&
    !isCovered(element) &&
    (!frame || isVisible(frame))
  );
}

/** Whether an element is visible, not inert, and not outside the dialog that has the focus. */
export function canReceiveInput(element: Element): boolean {
  const ancestors = ancestorsOf(element);
  const dialog = ancestorsOf(getFocusedElement(element.ownerDocument)).find((each) =>
    each.matches(DIALOG),
  );
  return (
    isVisible(element) &&
    !ancestors.some((ancestor) => ancestor.hasAttribute('inert')) &&
    (!dialog || ancestors.includes(dialog))
  );
}

export function isTabHidden(element: Element | undefined): boolean {
  return windowOf(element).document.visibilityState === 'hidden';
}

/** Calls `onLeave` when an element's window loses the focus or is hidden. Returns a cleanup function. */
export function watchWindowLeave(element: Element | undefined, onLeave: () => void): () => void {
  const view = windowOf(element);
  return combineCleanups(
    listen(view, 'blur', onLeave),
    listen(view.document, 'visibilitychange', () => isTabHidden(element) && onLeave()),
  );
}
