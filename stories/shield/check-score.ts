import { createEngine } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { shield } from './shield';

const { verifyReplay } = createReplays(createEngine([shield]));

/** The score in a replay's text, or `null` if it isn't a finished shield game on this seed. */
export function checkScore(text: string, seed: number): number | null {
  const result = verifyReplay(text, { options: { twists: ['acme/shield'], seed } });
  return result.ok ? result.score : null;
}
