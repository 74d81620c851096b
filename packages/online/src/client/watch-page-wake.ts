const WINDOW_EVENTS = ['online', 'pageshow'];
const DOCUMENT_EVENTS = ['visibilitychange', 'resume'];

/** Calls the listener when the page is shown again or the network returns. Returns a cleanup function. */
export function watchPageWake(listener: () => void): () => void {
  // The tests and benchmarks run clients in Node.
  if (typeof document === 'undefined') return () => {};

  function handleEvent({ type }: Event): void {
    if (type !== 'visibilitychange' || !document.hidden) listener();
  }
  for (const type of WINDOW_EVENTS) window.addEventListener(type, handleEvent);
  for (const type of DOCUMENT_EVENTS) document.addEventListener(type, handleEvent);
  return () => {
    for (const type of WINDOW_EVENTS) window.removeEventListener(type, handleEvent);
    for (const type of DOCUMENT_EVENTS) document.removeEventListener(type, handleEvent);
  };
}
