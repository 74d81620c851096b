/** The little that tests ask of Firefox and WebKit. Playwright can't drive Debian's builds of them. */
export interface Browser {
  /** Loads a page in the one tab. */
  open(url: string): Promise<void>;
  /** Runs a function in the page. It can't use this side's variables, and its result travels as JSON. */
  evaluate<Result>(script: () => Result): Promise<Awaited<Result>>;
  /** Presses and releases a key, as a real keyboard would. */
  press(key: Key): Promise<void>;
  /** Ends every process that the launch began. */
  close(): Promise<void>;
}

export type Key = 'ArrowUp' | 'ArrowRight' | 'ArrowDown' | 'ArrowLeft';

/** Larger than the tests' frame, which Vitest would otherwise scale down. */
export const WINDOW = { width: 1280, height: 1024 };

/** Nothing is timed. This only ends a launch, or a command, that hangs. */
export const PATIENCE_MS = 120_000;
