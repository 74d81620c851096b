/** Adds a listener, and returns the function that removes it. */
export function listen<E extends Event>(
  target: EventTarget | null | undefined,
  type: string,
  listener: (event: E) => void,
  options?: boolean | AddEventListenerOptions,
): () => void {
  target?.addEventListener(type, listener as EventListener, options);
  return () => target?.removeEventListener(type, listener as EventListener, options);
}

/** One function that calls all of these. */
export function combineCleanups(...undos: (() => void)[]): () => void {
  return () => undos.forEach((undo) => undo());
}

/** The window that shows an element, which isn't the script's own after a portal into an iframe. */
export function windowOf(element?: Element): typeof window {
  return element?.ownerDocument.defaultView ?? window;
}
