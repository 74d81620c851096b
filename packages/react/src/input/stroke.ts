import type { Direction } from '@snake/core';
import type { Offset } from './placement';

/** A stroke is clear once it is this many times longer than it is wide. */
const MIN_SLOPE = 1.4;

/** The direction of a finger's or a stick's movement, if it is long enough and not too diagonal. */
export function directionOf({ x, y }: Offset, least: number): Direction | undefined {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across > Math.max(least, down * MIN_SLOPE)) return x < 0 ? 'left' : 'right';
  if (down > Math.max(least, across * MIN_SLOPE)) return y < 0 ? 'up' : 'down';
}
