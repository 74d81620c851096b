import { truncate } from '../../links/link';
import { formatPageRoute, type PageRoute } from '../../links/page-route';
import { toProblem } from '../../rules/problem';
import type { Stage } from '../../stages/stage';
import { STAGES } from '../../stages/stages';
import type { CampaignWords } from '../words/campaign-words';
import { getBestRuns } from './best-runs';
import { decodeReplay, evaluateRunText, type StageRun } from './stage-run';

/** What a campaign link opens: the map, or a stage with perhaps a run to watch or to race. */
export interface CampaignRoute {
  stage?: Stage;
  replay?: StageRun;
  race?: StageRun;
  /** The error message, if the link can't be opened. */
  explain?: (words: CampaignWords) => string;
}

/** A run from a link is played in full before it is shown, so its length is limited. */
const MAX_SHARED_TICKS = 10_000;

export const MAP_LINK = formatPageRoute({ page: 'campaign', values: {} });

export function linkToStage({ number }: Stage): string {
  return formatPageRoute({ page: 'campaign', values: { stage: `${number}` } });
}

function parseRunLink(stage: Stage, use: 'replay' | 'race', text: string): CampaignRoute {
  try {
    const { ticks, turns } = decodeReplay(text);
    const isOwn = getBestRuns().get(stage)?.text === text;
    if (Math.max(ticks, turns.length) > MAX_SHARED_TICKS && !isOwn) {
      return { stage, explain: (words) => words.tooLong(MAX_SHARED_TICKS) };
    }
  } catch (error) {
    const { explain } = toProblem(error);
    return { stage, explain: (words) => explain(words.problems) };
  }
  const run = evaluateRunText(stage, text);
  if (!run) return { stage, explain: (words) => words.otherStage(stage.number) };
  return { stage, [use]: run };
}

export function parseCampaignRoute({
  stage: name,
  replay,
  race,
}: PageRoute['values']): CampaignRoute {
  const text = replay ?? race;
  if (name === undefined)
    return text === undefined ? {} : { explain: (words) => words.stageMissing };

  const stage = /^\d+$/.test(name) ? STAGES[Number(name) - 1] : undefined;
  if (!stage) return { explain: (words) => words.noStage(truncate(name), STAGES.length) };
  if (text === undefined) return { stage };
  if (replay !== undefined && race !== undefined) {
    return { stage, explain: (words) => words.problems.replayAndRace };
  }
  return parseRunLink(stage, race === undefined ? 'replay' : 'race', text);
}
