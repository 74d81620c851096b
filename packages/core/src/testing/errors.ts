import { SnakeError } from '../index';

/** The `SnakeError` that this throws. Any other outcome fails the test. */
export function errorOf(work: () => unknown): SnakeError {
  const outcome = attempt(work);
  if (outcome instanceof SnakeError) return outcome;
  throw new Error('Expected a SnakeError, but nothing was thrown');
}

/** The result, or the `SnakeError` thrown in its place. Any other error fails the test. */
export function attempt<T>(work: () => T): T | SnakeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SnakeError) return error;
    throw error;
  }
}
