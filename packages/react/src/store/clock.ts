/** A timer this late is only jitter, and is made up for. A later one is a stall, and isn't. */
const JITTER_MS = 50;
/** When many ticks are due at once, the page gets its turn after this long. */
const BUDGET_MS = 10;

/**
 * Calls `tick` at a steady rate, by elapsed time.
 *
 * @returns A function that sets the time between ticks, or stops the clock when given 0.
 */
export function createClock(tick: () => void): (periodMs: number) => void {
  let period = 0;
  let lastDue = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    const wait = Math.min(period, lastDue + period - performance.now());
    if (period) timer = setTimeout(fire, Math.ceil(wait));
  }

  function fire(): void {
    // Browsers blur `performance.now()`, so a timer can seem to come early.
    const now = Math.max(performance.now(), lastDue + period);
    if (now - lastDue - period > JITTER_MS) lastDue = now - period;
    while (period && lastDue + period <= now && performance.now() - now < BUDGET_MS) {
      lastDue += period;
      tick();
    }
    schedule();
  }

  return (periodMs) => {
    if (periodMs === period) return;
    if (!period) lastDue = performance.now();
    period = periodMs;
    schedule();
  };
}
