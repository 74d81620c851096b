/** Runs a host's code. What it throws is reported like an uncaught error, and stops nothing. */
export function attempt(work: () => void): void {
  try {
    work();
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}
