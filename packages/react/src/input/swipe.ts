import type { Direction } from '@snake/core';

/** In CSS pixels: more than a finger wobbles during a tap. */
const MIN_DISTANCE = 14;
/** A stroke is clear once it is this many times longer than it is wide. */
const MIN_SLOPE = 1.4;

type Pointer = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY'>;

export interface SwipeReader {
  press(pointer: Pointer): void;
  /** The new direction that this movement makes clear, if there is one. */
  move(pointer: Pointer): Direction | undefined;
}

/** The direction of a movement, if it is long enough and not too diagonal. */
export function directionOf(x: number, y: number, least: number): Direction | undefined {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across > Math.max(least, down * MIN_SLOPE)) return x < 0 ? 'left' : 'right';
  if (down > Math.max(least, across * MIN_SLOPE)) return y < 0 ? 'up' : 'down';
}

export function createSwipeReader(): SwipeReader {
  let origin: Pointer | undefined;
  let last: Direction | undefined;
  return {
    press(pointer) {
      origin = pointer;
      last = undefined;
    },
    move(pointer) {
      if (origin?.pointerId !== pointer.pointerId) return;
      const { clientX, clientY } = pointer;
      const direction = directionOf(
        clientX - origin.clientX,
        clientY - origin.clientY,
        MIN_DISTANCE,
      );
      if (!direction) return;
      // Measuring afresh from here lets one drag make several turns.
      origin = pointer;
      if (direction !== last) return (last = direction);
    },
  };
}
