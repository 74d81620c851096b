import { SnakeError } from '@snake/core';
import type { Words } from '../words/english';
import type { Size } from './setup';

/** Why a link or a setup can't be played. */
export interface Problem {
  explain: (words: Words['problems']) => string;
  /** The library's own account, which is in English. */
  detail?: string;
  /** A size that would solve it. */
  betterSize?: Size;
}

/** Explains what the library threw. */
export function toProblem(error: unknown): Problem {
  if (!(error instanceof SnakeError)) throw error;
  const { code, message } = error;
  return { explain: (words) => words.refused[code] ?? words.unplayable, detail: message };
}
