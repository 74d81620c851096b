/** Reports an error as if it were uncaught, and stops nothing. */
export function reportUncaught(error: unknown): void {
  (globalThis.reportError ?? console.error)(error);
}

/** Runs a host's code, and returns its result. If it throws, that is reported instead. */
export function tryOrReport<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    reportUncaught(error);
  }
}
