import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';

// A game without a seed draws one from here. Left to chance, a food would now and then be in the way.
beforeEach(() => {
  let draws = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618034) % 1);
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
});
