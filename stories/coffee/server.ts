// This file belongs on your server, which trusts the replay and never the page's score.
import { verifyReplay } from '@snake/core/replay';
import { rules } from './rules';
import type { Entry } from './screens';

/** Keep these in your database. */
const unusedSeeds = new Set<string>();

/** The server chooses each seed, so that nobody can pick an easy one or send an old replay. */
export async function issueSeed(): Promise<string> {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
  unusedSeeds.add(seed);
  return seed;
}

export async function enterDraw({ email, seed, replay }: Entry): Promise<string> {
  if (!unusedSeeds.has(seed)) return 'That game has been entered already.';
  const result = verifyReplay(replay, { options: { ...rules, seed } });
  if (!result.ok) return `That game doesn't count. ${result.message}.`;
  unusedSeeds.delete(seed);
  return `${email} is in the draw with ${result.score}.`;
}
