import type { ReactElement } from 'react';
import { PopupButton } from '../../controls/popup-button';
import { ReplayActions } from '../../play/replay-actions';
import type { Stage } from '../../stages/stage';
import { useWords } from '../../words/use-words';
import { Stars } from '../theme/stars';
import { useBestRuns } from '../progress/best-runs';
import { linkToStage } from '../progress/campaign-route';
import { CAMPAIGN_WORDS } from '../words/campaign-words';

/** The player's stars on a stage, with buttons to watch, race and share their best run. */
export function BestRun({ stage }: { stage: Stage }): ReactElement | undefined {
  const words = useWords(CAMPAIGN_WORDS);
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

/** Opens `BestRun` in a popup, on a screen that is too small to show it beside the board. */
export function BestRunButton({ stage }: { stage: Stage }): ReactElement | undefined {
  const words = useWords(CAMPAIGN_WORDS);
  const best = useBestRuns().get(stage);
  return (
    best && (
      <PopupButton
        className="button best-button"
        label={words.yourBest}
        badge={<Stars count={best.stars} />}
      >
        <BestRun stage={stage} />
      </PopupButton>
    )
  );
}
