import { create } from 'zustand';

/** How often failed writes are retried. No event says that storage has been freed. */
const RETRY_MS = 3000;

/** The latest storage error, which the page shows as a notice. */
export const useStorageError = create<{ error?: 'damaged' | 'newer' | 'unsaved' }>(() => ({}));

/** A timer for each store whose last write failed, by the function that retries it. */
const retryTimers = new Map<() => void, number>();

/** Shows that storage is full, and calls `retry` until it is passed to `reportWriteSucceeded`. */
export function reportWriteFailed(retry: () => void): void {
  if (!retryTimers.has(retry)) retryTimers.set(retry, window.setInterval(retry, RETRY_MS));
  if (useStorageError.getState().error !== 'unsaved') {
    useStorageError.setState({ error: 'unsaved' });
  }
}

/** Removes the notice that storage is full, once no store has unsaved changes. */
export function reportWriteSucceeded(retry: () => void): void {
  clearInterval(retryTimers.get(retry));
  retryTimers.delete(retry);
  if (!retryTimers.size && useStorageError.getState().error === 'unsaved') {
    useStorageError.setState({ error: undefined });
  }
}
