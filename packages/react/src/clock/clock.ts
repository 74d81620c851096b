/** A timer that is at most this late is normal jitter, and the clock catches up. */
const JITTER_MS = 50;
/** Two late timers within this time mean that the device is slow, and the clock catches up. */
const SLOW_DEVICE_WINDOW_MS = 2000;
/** A timer that is later than this is a stall. The clock never catches up after a stall. */
const STALL_MS = 400;
/** When many ticks are due at once, the clock yields to the browser after this long. */
const BUDGET_MS = 10;
/** This many ticks run even past the budget. Otherwise a slow device would never catch up. */
const MIN_TICKS_PER_BATCH = 4;
/** Setting a timer is expensive, so the interval is reused until it drifts by this much. */
const MAX_DRIFT_MS = 4;
/** A shorter period could be lost in rounding when it is added to the time. */
const MIN_PERIOD_MS = 0.001;
/** Browsers keep a delay in 32 bits, and fire a longer one at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export interface Clock {
  /** Starts the clock, or changes its period. The current tick keeps its progress. */
  run(periodMs: number): void;
  /** Stops the clock, and remembers the current tick's progress. */
  pause(): void;
  /** Stops the clock, and discards the current tick's progress. */
  reset(): void;
}

/** Calls `tick` at a steady rate, by elapsed time. */
export function createClock(tick: () => void): Clock {
  /** 0 while it is stopped. */
  let period = 0;
  let lastDue = 0;
  let pausedProgress = 0;
  let lastLate = -Infinity;
  let isTicking = false;
  let interval = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function setTimer(wait: number): void {
    clearInterval(timer);
    interval = Math.ceil(wait);
    if (period && interval <= MAX_DELAY_MS) timer = setInterval(fire, interval);
  }

  function timeLeft(now: number): number {
    return Math.min(period, lastDue + period - now);
  }

  function getProgress(now: number): number {
    if (!period) return pausedProgress;
    return Math.min(1, Math.max(0, (now - lastDue) / period));
  }

  function isStall(lateness: number, now: number): boolean {
    if (lateness <= JITTER_MS) return false;
    const isSlowDevice = now - lastLate < SLOW_DEVICE_WINDOW_MS;
    lastLate = now;
    return lateness > STALL_MS || !isSlowDevice;
  }

  function fire(): void {
    // Browsers round `performance.now()`, so a timer can seem to fire early.
    const start = Math.max(performance.now(), lastDue + period);
    const hasStalled = isStall(start - lastDue - period, start);
    if (hasStalled) lastDue = start - period;

    isTicking = true;
    let count = 0;
    do {
      lastDue += period;
      tick();
      count += 1;
    } while (
      period &&
      lastDue + period <= start &&
      (count < MIN_TICKS_PER_BATCH || performance.now() - start < BUDGET_MS)
    );
    isTicking = false;

    const wait = timeLeft(performance.now());
    // After a stall the old interval could fire again at once, so it is replaced.
    if (hasStalled || wait > interval || wait < interval - MAX_DRIFT_MS) setTimer(wait);
  }

  function stop(progress: number): void {
    pausedProgress = progress;
    period = 0;
    clearInterval(timer);
  }

  return {
    run(periodMs) {
      const newPeriod = Math.min(Math.max(periodMs, MIN_PERIOD_MS), Number.MAX_VALUE);
      if (newPeriod === period) return;
      const now = performance.now();
      // If `tick` itself changes the period, the next tick has no progress yet to rescale.
      if (!isTicking || !period) lastDue = now - getProgress(now) * newPeriod;
      period = newPeriod;
      setTimer(timeLeft(now));
    },
    pause: () => stop(isTicking ? 0 : getProgress(performance.now())),
    reset: () => stop(0),
  };
}
