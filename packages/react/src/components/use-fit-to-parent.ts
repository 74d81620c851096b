import { useRef, type RefObject } from 'react';
import { listen, combineCleanups, windowOf } from '../dom/listen';
import { watchResize } from '../dom/watch-resize';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';

function clearFit({ style }: HTMLElement): void {
  style.minHeight = '0';
  style.maxHeight = style.marginBottom = '';
}

function fit(element: HTMLElement): void {
  clearFit(element);
  const root = element.parentElement!;
  const { paddingTop, paddingBottom } = windowOf(root).getComputedStyle(root);
  const room = root.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const excess = element.offsetHeight - room;
  // Both heights are rounded, so they can differ by 1 when they are equal.
  if (Math.abs(excess) > 1) {
    element.style.minHeight = element.style.maxHeight = `${room}px`;
    // The margin keeps the root's natural height, so the root still grows when its limit does.
    element.style.marginBottom = `${excess}px`;
  }
}

/**
 * Keeps an element as tall as its parent block. CSS passes a block's `height` on to its
 * content, but not one that comes from a maximum, a minimum or a flex container.
 */
export function useFitToParent(isOn: boolean): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useIsomorphicLayoutEffect(() => {
    const element = ref.current;
    const view = windowOf(element ?? undefined);
    if (!isOn || !element || !view.ResizeObserver) return;

    let frame = 0;
    // Resizing an observed element inside the observer's callback is reported as an error.
    function fitSoon(): void {
      view.cancelAnimationFrame(frame);
      frame = view.requestAnimationFrame(() => fit(element!));
    }
    const boxes = [element.parentElement!, ...element.querySelectorAll('canvas')];
    fit(element);
    return combineCleanups(watchResize(boxes, fitSoon), listen(view, 'resize', fitSoon), () => {
      view.cancelAnimationFrame(frame);
      clearFit(element);
    });
  }, [isOn]);
  return ref;
}
