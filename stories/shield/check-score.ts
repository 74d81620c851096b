import { createEngine, selectScore } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { shield } from './shield';

const engine = createEngine([shield]);
const { decodeReplay, playReplay } = createReplays(engine);

/** The score in a replay's text, or `null` if it isn't a finished shield game on this seed. */
export function checkScore(text: string, seed: number): number | null {
  const replay = decodeReplay(text);
  const rules = engine.resolveOptions({ twists: ['acme/shield'], seed });
  if (JSON.stringify(replay.options) !== JSON.stringify(rules)) return null;
  const end = playReplay(replay);
  return end.status === 'over' || end.status === 'won' ? selectScore(end) : null;
}
