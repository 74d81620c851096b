/** A minimal driver for Firefox and WebKit, since Playwright can't drive Debian's builds of them. */
export interface Browser {
  /** Loads a page in the one tab. */
  open(url: string): Promise<void>;
  /** Runs a function in the page. It can't use variables from Node, and its result must be JSON. */
  evaluate<Result>(script: () => Result): Promise<Awaited<Result>>;
  /** Presses and releases a key, as a real keyboard would. */
  press(key: Key): Promise<void>;
  /** Stops the browser and its helper processes. */
  close(): Promise<void>;
}

export type Key = 'ArrowUp' | 'ArrowRight' | 'ArrowDown' | 'ArrowLeft';

/** Larger than the tests' frame, which Vitest would otherwise scale down. */
export const WINDOW = { width: 1280, height: 1024 };

/** Long enough for a busy machine. It only stops a launch or a command that hangs. */
export const HANG_TIMEOUT_MS = 120_000;
