import { useEffect, useRef, useState } from 'react';

/** A thumb that has kept off the screen for this long has stopped steering. */
const REST_MS = 1000;

/**
 * Whether a result is too fresh to be touched. It comes up where the pad was, so it stays guarded
 * for as long as a thumb goes on pressing there.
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
      // A first finger shows that any other has lifted, whether or not that was heard.
      if (isPrimary) pressing.current.clear();
      // Tapping impatiently at "Play again" mustn't put it off for good.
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
