// What the page and the server share.
import type { GameOptions } from '@snake/core';

/** The time limit also keeps every replay short, and quick to check. */
export const RULES = { timeLimitMs: 60_000, food: { count: 3 } } satisfies GameOptions;

export const MAX_NAME_LENGTH = 20;

/** Permission to enter one game. The seed becomes public with the replay, and the id never does. */
export interface Ticket {
  id: string;
  seed: string;
}

export interface Entry {
  name: string;
  score: number;
  /** The text from `encodeReplay`. */
  replay: string;
}

/** The body of every error response. */
export interface Refusal {
  reason: string;
  message: string;
}
