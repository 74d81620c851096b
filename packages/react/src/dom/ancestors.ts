/** An element and all that hold it as the page is laid out: through slots and shadow roots. */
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
