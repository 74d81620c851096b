/** Safari on iOS may report each tap as a first click, so a double tap is also detected by these. */
const DOUBLE_TAP = { ms: 300, pixels: 20 };

interface Click {
  control: Element;
  x: number;
  y: number;
  time: number;
  isTap: boolean;
}

/** True if the click changed the page so that something else is now under the pointer. */
function hasControlMoved({ control, x, y }: Click): boolean {
  return !control.contains(document.elementFromPoint(x, y));
}

/**
 * Ignores the second click of a double-click if the first one moved, removed or covered its button
 * or link, such as by deleting a row or opening a dialog. A control with the attribute `data-once`
 * always ignores its second click.
 */
export function guardDoubleClicks(): void {
  let first: Click | undefined;
  let isTouch = false;

  function isRepeatOf({ x, y, time, isTap }: Click, event: MouseEvent): boolean {
    const distance = Math.hypot(event.clientX - x, event.clientY - y);
    const isDoubleTap = event.timeStamp - time < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
    return event.detail > 1 || (isTap && isTouch && isDoubleTap);
  }

  function onClick(event: MouseEvent): void {
    const { detail, target, clientX: x, clientY: y, timeStamp: time } = event;
    // A click by keyboard or by script has no count.
    if (!detail) return;
    if (
      first &&
      isRepeatOf(first, event) &&
      (first.control.matches('[data-once]') || hasControlMoved(first))
    ) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = (target as Element).closest('button, a');
    first = control ? { control, x, y, time, isTap: isTouch } : undefined;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
}
