// Answers whether a game's set-up is short, without blocking the page while it finds out.
import { createEngine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { canSetUpWithin, type GameSource } from './set-up-work';

/** The work, in plain ticks, that the page may do without asking: a few tenths of a second. */
const SHORT_WORK = 200_000;

addEventListener('message', ({ data }: MessageEvent<GameSource>) =>
  postMessage(canSetUpWithin(SHORT_WORK, data, createEngine(allTwists))),
);
