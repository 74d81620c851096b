/** An element and its ancestors, innermost first, through slots and shadow roots. */
export function ancestorsOf(element: Element | null): Element[] {
  if (!element) return [];
  const { assignedSlot, parentElement, parentNode } = element;
  const shadowHost = (parentNode as ShadowRoot | null)?.host ?? null;
  return [element, ...ancestorsOf(assignedSlot ?? parentElement ?? shadowHost)];
}

/** The element that has the focus, even inside a shadow root. */
export function getFocusedElement({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (
    (activeElement?.shadowRoot && getFocusedElement(activeElement.shadowRoot)) ?? activeElement
  );
}
