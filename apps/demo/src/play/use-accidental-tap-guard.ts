import { useEffect, useRef, useState } from 'react';

/** After this long without a touch, the player has stopped trying to steer. */
const REST_MS = 1000;

/**
 * Whether taps on a result should be ignored. The result appears where the pad was, so taps are
 * ignored until the player has stopped pressing there.
 */
export function useAccidentalTapGuard(result: object | undefined): boolean {
  const [released, setReleased] = useState(result);
  const pressing = useRef(new Set<number>());
  const isGuarded = !!result && result !== released;

  useEffect(() => {
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      if (!isGuarded || pressing.current.size) return;
      timer = window.setTimeout(() => setReleased(result), REST_MS);
    }
    function press({ pointerId, isPrimary, target }: PointerEvent): void {
      // A primary pointer means that all earlier ones were lifted, even if we missed their events.
      if (isPrimary) pressing.current.clear();
      // Taps on the board's "Play again" must not restart the delay.
      if ((target as Element).closest('.board')) return;
      pressing.current.add(pointerId);
      wait();
    }
    function lift({ pointerId }: PointerEvent): void {
      if (pressing.current.delete(pointerId)) wait();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', press, options);
    addEventListener('pointerup', lift, options);
    addEventListener('pointercancel', lift, options);
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [isGuarded, result]);

  return isGuarded;
}
