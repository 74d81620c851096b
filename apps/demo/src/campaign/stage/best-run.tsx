import type { ReactElement } from 'react';
import { ReplayActions } from '../../play/replay-actions';
import type { Stage } from '../../stages/stage';
import { useWords } from '../../words/use-words';
import { Stars } from '../theme/stars';
import { useBestRuns } from '../progress/best-runs';
import { linkToStage } from '../progress/campaign-route';
import { CAMPAIGN_WORDS } from '../words/campaign-words';

interface BestRunProps {
  stage: Stage;
  /** The id of the `BestRun` card, which is a popover on a small screen. */
  id: string;
}

export function BestRunButton({ stage, id }: BestRunProps): ReactElement | undefined {
  const words = useWords(CAMPAIGN_WORDS);
  const best = useBestRuns().get(stage);
  return (
    best && (
      <button className="button best-button" popoverTarget={id}>
        {words.yourBest} <Stars count={best.stars} />
      </button>
    )
  );
}

/** The player's stars on a stage, with buttons to watch, race and share their best run. */
export function BestRun({ stage, id }: BestRunProps): ReactElement | undefined {
  const words = useWords(CAMPAIGN_WORDS);
  const best = useBestRuns().get(stage);
  return (
    best && (
      <section id={id} popover="auto" className="card best-run" aria-label={words.yourBest}>
        <p>
          <span>{words.yourBest}</span> <Stars count={best.stars} />
        </p>
        <ReplayActions rules={linkToStage(stage)} replay={best.text} />
      </section>
    )
  );
}
