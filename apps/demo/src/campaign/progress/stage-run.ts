import { createReplays, type Replay } from '@snake/core/replay';
import type { RaceOutcome } from '../../rules/game-stats';
import { stageEngine } from '../../stages/engine';
import type { Stage } from '../../stages/stage';
import { evaluateReplay, withStageVersions, type StageResult } from '../../stages/stars';

export const { decodeReplay, encodeReplay } = createReplays(stageEngine);

/** A recorded game of a stage, with its stars. */
export interface StageRun extends StageResult {
  replay: Replay<string>;
  text: string;
}

/** Evaluating a run plays the whole game, and the map needs every run on each storage change. */
const cache = new Map<string, StageRun | undefined>();

/** Throws if the text isn't a replay. Returns `undefined` if it isn't a game of this stage. */
export function evaluateRunText(stage: Stage, text: string): StageRun | undefined {
  const key = `${stage.number} ${text}`;
  if (!cache.has(key)) {
    const replay = withStageVersions(stage, decodeReplay(text));
    const result = evaluateReplay(stage, replay);
    cache.set(key, result && { ...result, replay, text });
  }
  return cache.get(key);
}

/**
 * The run with more stars wins. Ties are decided by the first challenge's stat, then the second's.
 */
export function compareRuns(
  { challenges }: Stage,
  own: StageResult,
  other: StageResult,
): RaceOutcome {
  const challengeLeads = challenges.map(({ measure }) => {
    const surplus = own.stats[measure] - other.stats[measure];
    return measure === 'length' ? surplus : -surplus;
  });
  const lead = [own.stars - other.stars, ...challengeLeads].find((lead) => lead !== 0);
  if (lead === undefined) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}
