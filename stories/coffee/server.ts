import { resolveOptions, selectScore } from '@snake/core';
import { decodeReplay, playReplay } from '@snake/core/replay';
import { rules } from './rules';

/** For the server: an entry's score, or `null` if its replay isn't a finished game by our rules. */
export function checkEntry(text: string): number | null {
  const replay = decodeReplay(text);
  const expected = resolveOptions({ ...rules, seed: replay.options.seed });
  if (JSON.stringify(replay.options) !== JSON.stringify(expected)) return null;
  const end = playReplay(replay);
  return end.status === 'over' || end.status === 'won' ? selectScore(end) : null;
}
