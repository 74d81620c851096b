/** A selector for the elements that handle clicks or typing themselves. */
const CONTROL =
  'a,button,input,select,textarea,label,summary,form,dialog,audio,video,[popover],[contenteditable],[tabindex],[role=button],[role=link],[role=dialog]';

/**
 * The elements between an event's target and a board, innermost first. It is `undefined` for an
 * event from outside the board's DOM, such as one that React bubbles from a portal.
 */
export function getEventPathWithin(board: Element, event: Event): Element[] | undefined {
  const path = event.composedPath() as Element[];
  const depth = path.indexOf(board);
  return depth < 0 ? undefined : path.slice(0, depth).filter((node) => node.matches);
}

/** Whether an event is on the field itself, and not on a control or the host's content in a card. */
export function isEventOnField(board: Element, event: Event): boolean {
  const path = getEventPathWithin(board, event) ?? [];
  const depth = path.findIndex((element) => element.matches('[data-snake-field]'));
  const belongsToHost = (element: Element): boolean =>
    element.matches(`${CONTROL},[data-snake-screen]>:not([data-snake-message])`);
  return depth >= 0 && !path.slice(0, depth).some(belongsToHost);
}

/** Whether a click is the end of a drag that selected some of the text under it. */
export function endsTextSelection({ target }: Event): boolean {
  const element = target as Element;
  const selection = element.ownerDocument.getSelection();
  return !!selection && !selection.isCollapsed && element.contains(selection.focusNode);
}
