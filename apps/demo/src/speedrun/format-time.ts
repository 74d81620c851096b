/** Times are shown, and compared, in whole hundredths of a second. */
export function toHundredths(ms: number): number {
  return Math.round(ms / 10);
}

/** Formats a time like `1:02.50`. */
export function formatTime(ms: number): string {
  const hundredths = toHundredths(ms);
  const minutes = Math.floor(hundredths / 6000);
  const seconds = (hundredths % 6000) / 100;
  return `${minutes}:${seconds.toFixed(2).padStart(5, '0')}`;
}

/** Formats the difference between two times in seconds, like `−1.25`. */
export function formatGap(hundredths: number): string {
  const seconds = (Math.abs(hundredths) / 100).toFixed(2);
  if (hundredths === 0) return `±${seconds}`;
  return hundredths < 0 ? `−${seconds}` : `+${seconds}`;
}
