import { useState, type RefObject } from 'react';
import { ancestorsOf } from '../dom/ancestors';
import { watchResize } from '../dom/watch-resize';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';

function isInContentSizedBox(element: Element): boolean {
  for (const ancestor of ancestorsOf(element).slice(1)) {
    // `getComputedStyle` gives pixels, and not the keyword. Firefox lacks this, and doesn't need it.
    const style = ancestor.computedStyleMap?.();
    const read = (property: string): string => String(style?.get(property));
    if (/absolute|fixed/.test(read('position'))) return read('height').endsWith('-content');
    const hasOwnHeight = read('height').endsWith('px') || read('aspect-ratio') !== 'auto';
    if (hasOwnHeight) return false;
  }
  return false;
}

/**
 * Whether an element's available height comes from a positioned box with `height: fit-content`, as
 * in a `<dialog>` or a popover.
 *
 * CSS says that a percentage height is ignored there, since the box's height depends on its content.
 * WebKit instead takes the percentage of what it has laid out so far: 0, or the height of a heading.
 * So such an element must not have a percentage height.
 */
export function useIsInContentSizedBox(ref: RefObject<HTMLElement | null>): boolean {
  const [isInside, setIsInside] = useState(false);
  useIsomorphicLayoutEffect(() => {
    const element = ref.current!;
    return watchResize([element], () => setIsInside(isInContentSizedBox(element)));
  }, [ref]);
  return isInside;
}
