import { windowOf } from './listen';

/** Calls `onResize` now, and whenever one of the elements resizes. Returns a cleanup function. */
export function watchResize(elements: Element[], onResize: () => void): () => void {
  // jsdom, in which hosts run their tests, has no ResizeObserver.
  const { ResizeObserver } = windowOf(elements[0]);
  const observer = ResizeObserver && new ResizeObserver(onResize);
  for (const element of elements) observer?.observe(element);
  onResize();
  return () => observer?.disconnect();
}
