import { ancestorsOf, getFocusedElement } from './ancestors';
import { combineCleanups, listen, windowOf } from './listen';

const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';

function isModal(element: Element): boolean {
  return element.matches('dialog[open]:modal,[aria-modal=true]');
}

function isCovered(element: Element): boolean {
  const page = element.ownerDocument;
  if (page.activeElement === element) return false;
  const { fullscreenElement } = page;
  if (fullscreenElement && !ancestorsOf(element).includes(fullscreenElement)) return true;
  // Nothing says which of several modal dialogs is on top, but the focus can only be in that one.
  const top = ancestorsOf(getFocusedElement(page)).find(isModal);
  const modals = top ? [top] : [...page.getElementsByTagName('dialog')].filter(isModal);
  return modals.length > 0 && !ancestorsOf(element).some((holder) => modals.includes(holder));
}

/** Whether an element and its iframe are rendered, and not behind a modal dialog or a full screen. */
export function isVisible(element: Element): boolean {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return (
    element.checkVisibility?.({ visibilityProperty: true }) !== false &&
    !isCovered(element) &&
    (!frame || isVisible(frame))
  );
}

/** Whether input from elsewhere on the page may be meant for this element. */
export function canReceiveInput(element: Element): boolean {
  const holders = ancestorsOf(element);
  const dialog = ancestorsOf(getFocusedElement(element.ownerDocument)).find((each) =>
    each.matches(DIALOG),
  );
  return (
    isVisible(element) &&
    !holders.some((holder) => holder.hasAttribute('inert')) &&
    (!dialog || holders.includes(dialog))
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
