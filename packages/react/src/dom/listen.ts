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

/** Combines cleanup functions into one. */
export function combineCleanups(...cleanups: (() => void)[]): () => void {
  return () => cleanups.forEach((cleanup) => cleanup());
}

/** An element's own window. After a portal into an iframe, it isn't the global `window`. */
export function windowOf(element?: Element): typeof window {
  return element?.ownerDocument.defaultView ?? window;
}
