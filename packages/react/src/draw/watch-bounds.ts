import { windowOf } from '../dom/listen';

const THRESHOLD_STEPS = 50;

/**
 * Calls `onChange` when an element's size on the screen may have changed. Returns a cleanup
 * function.
 *
 * A CSS transform fires no event and no ResizeObserver. But it changes how much of the element is
 * inside its previous bounds, which an IntersectionObserver detects without polling.
 */
export function watchBounds(element: Element, onChange: () => void): () => void {
  const page = element.ownerDocument;
  const view = windowOf(element);
  const threshold = Array.from(
    { length: THRESHOLD_STEPS + 1 },
    (_, step) => step / THRESHOLD_STEPS,
  );
  let observer: IntersectionObserver | undefined;

  function observe(box: DOMRectReadOnly): void {
    const { clientWidth, clientHeight } = page.scrollingElement ?? page.documentElement;
    const insets = [box.top, clientWidth - box.right, clientHeight - box.bottom, box.left];
    const rootMargin = insets.map((inset) => `${-Math.floor(inset)}px`).join(' ');
    observer?.disconnect();
    observer = new view.IntersectionObserver(
      (entries) => {
        const next = entries.at(-1)!.boundingClientRect;
        const sides = ['top', 'right', 'bottom', 'left'] as const;
        onChange();
        if (sides.some((side) => Math.abs(next[side] - box[side]) >= 1)) observe(next);
      },
      { root: page, rootMargin, threshold },
    );
    observer.observe(element);
  }

  observe(element.getBoundingClientRect());
  return () => observer?.disconnect();
}
