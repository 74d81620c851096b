/** A timer this late is only jitter, and is made up for. */
const JITTER_MS = 50;
/** Timers that are late again within this long mean a slow device, whose ticks are made up for. */
const SLOW_DEVICE_WINDOW_MS = 2000;
/** A timer this late is a stall on any device, and is never made up for. */
const STALL_MS = 400;
/** When many ticks are due at once, the page gets its turn after this long. */
const BUDGET_MS = 10;
/** On a slow device one tick can use up the budget, and the clock would never catch up. */
const TICKS_PAST_BUDGET = 4;
/** Setting a timer costs about as much as a tick, so it repeats until it would be this late. */
const SLACK_MS = 4;
/** A shorter period could be lost in rounding when it is added to the time. */
const MIN_PERIOD_MS = 0.001;
/** Browsers keep a delay in 32 bits, and fire a longer one at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export interface Clock {
  /** Runs with this long between ticks. The tick under way keeps the share that it has used. */
  run(periodMs: number): void;
  /** Stops, to go on later from the same point of the tick. */
  pause(): void;
  /** Stops, and the next tick will be a whole one. */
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
    // Browsers blur `performance.now()`, so a timer can seem to come early.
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
      (count < TICKS_PAST_BUDGET || performance.now() - start < BUDGET_MS)
    );
    isTicking = false;

    const wait = timeLeft(performance.now());
    // A repeating timer keeps its old beat, which after a stall could bring the next tick at once.
    if (hasStalled || wait > interval || wait < interval - SLACK_MS) setTimer(wait);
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
      // A tick that changes the pace has only just begun the next one, however late it came.
      if (!isTicking || !period) lastDue = now - getProgress(now) * newPeriod;
      period = newPeriod;
      setTimer(timeLeft(now));
    },
    pause: () => stop(isTicking ? 0 : getProgress(performance.now())),
    reset: () => stop(0),
  };
}
