import { windowOf } from '../dom/listen';

const STEPS = 50;

/**
 * Calls `notice` when an element may have grown on the screen, and returns its undo.
 *
 * A transform fires no event and resizes nothing. But it changes how much of the element lies
 * within the box that the element last had, and an observer can tell that with no polling.
 */
export function watchBox(element: Element, notice: () => void): () => void {
  const page = element.ownerDocument;
  const view = windowOf(element);
  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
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
        notice();
        if (sides.some((side) => Math.abs(next[side] - box[side]) >= 1)) observe(next);
      },
      { root: page, rootMargin, threshold },
    );
    observer.observe(element);
  }

  observe(element.getBoundingClientRect());
  return () => observer?.disconnect();
}
