export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(Math.max(value, min), max);
}

export function roundTo(step: number, value: number): number {
  return Math.round(value / step) * step;
}

/** Rises from 0 to 1 and falls back, as `progress` goes from 0 to 1. */
export function pulse(progress: number): number {
  return 4 * clamp(progress) * (1 - clamp(progress));
}
