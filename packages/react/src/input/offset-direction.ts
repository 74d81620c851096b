import type { Direction } from '@snake/core';
import type { Offset } from './swipe-geometry';

/** A movement has a direction only if it is this many times longer on one axis than on the other. */
const MIN_SLOPE = 1.4;

/** The direction of a swipe or a stick, if the offset is long enough and not too diagonal. */
export function directionOfOffset({ x, y }: Offset, minDistance: number): Direction | undefined {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across > Math.max(minDistance, down * MIN_SLOPE)) return x < 0 ? 'left' : 'right';
  if (down > Math.max(minDistance, across * MIN_SLOPE)) return y < 0 ? 'up' : 'down';
}
