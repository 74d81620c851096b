export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

export function roundTo(step: number, value: number): number {
  return Math.round(value / step) * step;
}

/** Rises from 0 to 1 and falls back, as `progress` goes from 0 to 1. */
export function pulse(progress: number): number {
  return 4 * clamp(progress) * (1 - clamp(progress));
}
