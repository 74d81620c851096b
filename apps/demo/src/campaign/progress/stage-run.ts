import { createReplays, type Replay } from '@snake/core/replay';
import type { RaceOutcome as RaceVerdict } from '../../rules/game-stats';
import { stageEngine } from '../../stages/engine';
import type { Stage } from '../../stages/stage';
import { evaluateReplay, type StageResult } from '../../stages/stars';

export const { decodeReplay, encodeReplay } = createReplays(stageEngine);

/** A game of a stage, and what it earns. */
export interface StageRun extends StageResult {
  replay: Replay<string>;
  text: string;
}

/** Judging plays the whole game, and the map asks about every stage whenever storage changes. */
const cache = new Map<string, StageRun | undefined>();

/** Throws for text that is no replay, and returns `undefined` for a game that isn't the stage's. */
export function evaluateRunText(stage: Stage, text: string): StageRun | undefined {
  const key = `${stage.number} ${text}`;
  if (!cache.has(key)) {
    const replay = decodeReplay(text);
    const result = evaluateReplay(stage, replay);
    cache.set(key, result && { ...result, replay, text });
  }
  return cache.get(key);
}

/** More stars are better, and then a better figure in the stage's first challenge, and then its second. */
export function compareRuns(
  { challenges }: Stage,
  own: StageResult,
  other: StageResult,
): RaceVerdict {
  const challengeLeads = challenges.map(({ measure }) => {
    const surplus = own.stats[measure] - other.stats[measure];
    return measure === 'length' ? surplus : -surplus;
  });
  const lead = [own.stars - other.stars, ...challengeLeads].find((lead) => lead !== 0);
  if (lead === undefined) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}
