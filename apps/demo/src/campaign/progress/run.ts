import { createReplays, type Replay } from '@snake/core/replay';
import type { RaceOutcome as RaceVerdict } from '../../rules/game-stats';
import { engine } from '../../stages/engine';
import type { Stage } from '../../stages/stage';
import { judge, type Verdict } from '../../stages/stars';

export const { decodeReplay, encodeReplay } = createReplays(engine);

/** A game of a stage, and what it earns. */
export interface Run extends Verdict {
  replay: Replay<string>;
  text: string;
}

/** Judging plays the whole game, and the map asks about every stage whenever storage changes. */
const judged = new Map<string, Run | undefined>();

/** Throws for text that is no replay, and returns `undefined` for a game that isn't the stage's. */
export function readRun(stage: Stage, text: string): Run | undefined {
  const key = `${stage.number} ${text}`;
  if (!judged.has(key)) {
    const replay = decodeReplay(text);
    const verdict = judge(stage, replay);
    judged.set(key, verdict && { ...verdict, replay, text });
  }
  return judged.get(key);
}

/** More stars are better, and then a better figure in the stage's first feat, and then its second. */
export function compareRuns({ feats }: Stage, own: Verdict, other: Verdict): RaceVerdict {
  const featLeads = feats.map(({ measure }) => {
    const surplus = own.figures[measure] - other.figures[measure];
    return measure === 'length' ? surplus : -surplus;
  });
  const lead = [own.stars - other.stars, ...featLeads].find((lead) => lead !== 0);
  if (lead === undefined) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}
