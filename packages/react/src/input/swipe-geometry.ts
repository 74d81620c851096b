import type { Direction } from '@snake/core';
import { ancestorsOf } from '../dom/ancestors';
import { windowOf } from '../dom/listen';

export interface Offset {
  x: number;
  y: number;
}

/** An element's transforms as one list. CSS applies `rotate` and `scale` outside `transform`. */
function transformsOf(element: Element): string[] {
  const { rotate, scale, transform } = windowOf(element).getComputedStyle(element);
  const isSet = (value: string | undefined): boolean => !!value && value !== 'none';
  const list: string[] = [];
  if (isSet(rotate)) {
    const [first, ...rest] = rotate.split(' ');
    const byAxis = rest.length > 1 ? `rotate3d(${first},${rest})` : `rotate${first}(${rest})`;
    list.push(rest.length ? byAxis : `rotate(${first})`);
  }
  if (isSet(scale)) list.push(`scale(${scale.split(' ').slice(0, 2)})`);
  if (isSet(transform)) list.push(transform);
  return list;
}

/**
 * Returns a function that converts an offset on the screen to the element's axes, undoing CSS
 * transforms.
 */
export function createScreenToLocal(element: Element): (offset: Offset) => Offset {
  const transforms = ancestorsOf(element).reverse().flatMap(transformsOf);
  const { DOMMatrix } = windowOf(element);
  if (!transforms.length || !DOMMatrix) return (offset) => offset;

  const { a, b, c, d } = new DOMMatrix(transforms.join(' '));
  const inverse = new DOMMatrix([a, b, c, d, 0, 0]).inverse();
  return (offset) => {
    const { x, y } = inverse.transformPoint(offset);
    // Keep the length on the screen, so that a swipe feels the same at any scale.
    const stretch = Math.hypot(offset.x, offset.y) / Math.hypot(x, y);
    return { x: x * stretch, y: y * stretch };
  };
}

function scrolls(element: Element, isVertical: boolean): boolean {
  const { overflowX, overflowY } = windowOf(element).getComputedStyle(element);
  const room = isVertical
    ? element.scrollHeight - element.clientHeight
    : element.scrollWidth - element.clientWidth;
  const overflow = isVertical ? overflowY : overflowX;
  const isPage = element === element.ownerDocument.scrollingElement;
  return room > 1 && (isPage ? !/hidden|clip/.test(overflow) : /auto|scroll/.test(overflow));
}

/** Whether a swipe in this direction could scroll any ancestor of the element. */
export function couldScroll(element: Element, direction: Direction): boolean {
  const isVertical = direction === 'up' || direction === 'down';
  const view = windowOf(element);
  const isZoomedIn = (view.visualViewport?.scale ?? 1) > 1;
  if (isZoomedIn || ancestorsOf(element).some((holder) => scrolls(holder, isVertical))) return true;
  if (view.frameElement) return couldScroll(view.frameElement, direction);
  // A cross-origin parent page can't be inspected, so assume that it scrolls vertically.
  return view.parent !== view && isVertical;
}
