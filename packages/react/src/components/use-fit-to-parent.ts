import { useRef, type RefObject } from 'react';
import { listen, combineCleanups, windowOf } from '../dom/listen';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';

function release({ style }: HTMLElement): void {
  style.minHeight = '0';
  style.maxHeight = style.marginBottom = '';
}

function fit(stack: HTMLElement): void {
  release(stack);
  const root = stack.parentElement!;
  const { paddingTop, paddingBottom } = windowOf(root).getComputedStyle(root);
  const room = root.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const excess = stack.offsetHeight - room;
  // Both heights are rounded.
  if (Math.abs(excess) > 1) {
    stack.style.minHeight = stack.style.maxHeight = `${room}px`;
    // The root goes on asking for its natural height, so it follows when its limits change.
    stack.style.marginBottom = `${excess}px`;
  }
}

/**
 * Keeps an element as tall as the block that holds it. CSS passes a block's `height` on to its
 * content, but not one that comes from a maximum, a minimum or a flex container.
 */
export function useFitToParent(isOn: boolean): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useIsomorphicLayoutEffect(() => {
    const stack = ref.current;
    const view = windowOf(stack ?? undefined);
    if (!isOn || !stack || !view.ResizeObserver) return;

    let frame = 0;
    // Resizing the root while its observer is being told would be reported as an error.
    function fitSoon(): void {
      view.cancelAnimationFrame(frame);
      frame = view.requestAnimationFrame(() => fit(stack!));
    }
    const observer = new view.ResizeObserver(fitSoon);
    for (const box of [stack.parentElement!, ...stack.querySelectorAll('canvas')]) {
      observer.observe(box);
    }
    fit(stack);
    return combineCleanups(listen(view, 'resize', fitSoon), () => {
      observer.disconnect();
      view.cancelAnimationFrame(frame);
      release(stack);
    });
  }, [isOn]);
  return ref;
}
