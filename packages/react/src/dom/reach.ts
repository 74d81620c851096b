import { ancestorsOf, focusedIn } from './ancestors';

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
  const top = ancestorsOf(focusedIn(page)).find(isModal);
  const modals = top ? [top] : [...page.getElementsByTagName('dialog')].filter(isModal);
  return modals.length > 0 && !ancestorsOf(element).some((holder) => modals.includes(holder));
}

/** Whether an element and its iframe are rendered, and not behind a modal dialog or a full screen. */
export function isInSight(element: Element): boolean {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return (
    element.checkVisibility?.({ visibilityProperty: true }) !== false &&
    !isCovered(element) &&
    (!frame || isInSight(frame))
  );
}

/** Whether input from elsewhere on the page may be meant for this element. */
export function isInReach(element: Element): boolean {
  const holders = ancestorsOf(element);
  const dialog = ancestorsOf(focusedIn(element.ownerDocument)).find((each) => each.matches(DIALOG));
  return (
    isInSight(element) &&
    !holders.some((holder) => holder.hasAttribute('inert')) &&
    (!dialog || holders.includes(dialog))
  );
}
