import type { ReactElement } from 'react';
import { ReplayActions } from '../../play/replay-actions';
import type { Stage } from '../../stages/stage';
import { Stars } from '../look/stars';
import { useBestRuns } from '../progress/best-runs';
import { linkToStage } from '../progress/route';
import { useCampaignWords } from '../words/use-campaign-words';

/** The stars that a person has on a stage, and the run that earned them. */
export function BestRun({ stage }: { stage: Stage }): ReactElement | undefined {
  const words = useCampaignWords();
  const best = useBestRuns().get(stage);
  return (
    best && (
      <section className="card best-run" aria-label={words.yourBest}>
        <p>
          <span>{words.yourBest}</span> <Stars count={best.stars} />
        </p>
        <ReplayActions rules={linkToStage(stage)} replay={best.text} />
      </section>
    )
  );
}
