/** A timer this late is only jitter, and is made up for. A later one is a stall, and isn't. */
const JITTER_MS = 50;
/** When many ticks are due at once, the page gets its turn after this long. */
const BUDGET_MS = 10;
/** Setting a timer costs about as much as a tick, so it repeats until it would be this late. */
const SLACK_MS = 4;

/**
 * Calls `tick` at a steady rate, by elapsed time.
 *
 * @returns A function that sets the time between ticks, or stops the clock when given 0.
 */
export function createClock(tick: () => void): (periodMs: number) => void {
  let period = 0;
  let lastDue = 0;
  let interval = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function setTimer(wait: number): void {
    clearInterval(timer);
    interval = Math.ceil(wait);
    if (period) timer = setInterval(fire, interval);
  }

  function timeLeft(now: number): number {
    return Math.min(period, lastDue + period - now);
  }

  function fire(): void {
    let now = performance.now();
    // Browsers blur `performance.now()`, so a timer can seem to come early.
    const start = Math.max(now, lastDue + period);
    const hasStalled = start - lastDue - period > JITTER_MS;
    if (hasStalled) lastDue = start - period;
    while (period && lastDue + period <= start && now - start < BUDGET_MS) {
      lastDue += period;
      tick();
      now = performance.now();
    }
    const wait = timeLeft(now);
    // A repeating timer keeps its old beat, which after a stall could bring the next tick at once.
    if (hasStalled || wait > interval || wait < interval - SLACK_MS) setTimer(wait);
  }

  return (periodMs) => {
    if (periodMs === period) return;
    const now = performance.now();
    if (!period) lastDue = now;
    period = periodMs;
    setTimer(timeLeft(now));
  };
}
