/** Reports an error as if it were uncaught, without throwing. */
export function reportUncaught(error: unknown): void {
  (globalThis.reportError ?? console.error)(error);
}

/** Calls a function and returns its result. If it throws, the error is reported and not rethrown. */
export function tryOrReport<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    reportUncaught(error);
  }
}
