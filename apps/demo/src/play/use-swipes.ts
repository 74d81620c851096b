import type { Direction } from '@snake/core';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';

/** In CSS pixels: more than a finger wobbles during a tap. */
const MIN_DISTANCE = 16;
/** A swipe counts once its main axis is this many times longer than the other. */
const MIN_SLOPE = 1.4;
/** Elements that handle touches themselves. */
const TAKEN = '[data-snake-field],[data-snake-pad] button,input,textarea,dialog';

interface Stroke {
  x: number;
  y: number;
  player?: number;
  direction?: Direction;
}

function findDirection(from: Stroke, { clientX, clientY }: PointerEvent): Direction | undefined {
  const [x, y] = [clientX - from.x, clientY - from.y];
  const isClear = (along: number, across: number): boolean =>
    Math.abs(along) > Math.max(MIN_DISTANCE, Math.abs(across) * MIN_SLOPE);
  if (isClear(x, y)) return x < 0 ? 'left' : 'right';
  if (isClear(y, x)) return y < 0 ? 'up' : 'down';
}

/** With a pad for each player, a swipe belongs to the player whose pad is nearest to its start. */
function findPlayer({ currentTarget, clientX, clientY }: PointerEvent): number | undefined {
  const distances = [...currentTarget.querySelectorAll('[data-snake-pad]')].map((pad) => {
    const { x, y, width, height } = pad.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.length > 1 ? distances.indexOf(Math.min(...distances)) : undefined;
}

/** Pointer handlers for swipes that start outside the board's field. The board handles its own. */
export function useSwipes(
  onSwipe?: (direction: Direction, player?: number) => void,
): DOMAttributes<Element> {
  const strokes = useRef(new Map<number, Stroke>());
  const lift = ({ pointerId }: PointerEvent): void => void strokes.current.delete(pointerId);
  return {
    onPointerDown(event) {
      const { pointerId, pointerType, target, clientX: x, clientY: y } = event;
      const isOurs = pointerType !== 'mouse' && !(target as Element).closest(TAKEN);
      if (isOurs) strokes.current.set(pointerId, { x, y, player: findPlayer(event) });
    },
    onPointerMove(event) {
      const stroke = strokes.current.get(event.pointerId);
      const direction = stroke && findDirection(stroke, event);
      if (!direction) return;
      // Measure from this point again, so that one drag can make several turns.
      strokes.current.set(event.pointerId, {
        ...stroke,
        x: event.clientX,
        y: event.clientY,
        direction,
      });
      if (direction !== stroke.direction) onSwipe?.(direction, stroke.player);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}
