import { useEffect, useRef, type ReactElement } from 'react';
import { useDocumentTitle } from '../../controls/use-document-title';
import { STAGES, WORLDS } from '../../stages/stages';
import { useWords } from '../../words/use-words';
import { useBestRuns } from '../progress/best-runs';
import { useLastStage } from '../progress/last-stage';
import { suggestStage } from '../progress/suggest-stage';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { StarCount } from './star-count';
import { SuggestedStageCard } from './suggested-stage-card';
import { WorldSection } from './world-section';
import './map.css';

export function CampaignMap(): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const suggestion = suggestStage(useBestRuns());
  const root = useRef<HTMLDivElement>(null);
  useDocumentTitle(words.campaign);

  // Focus the stage that was last open, or else the suggested stage.
  useEffect(() => {
    const { stage } = useLastStage.getState();
    const link = root.current!.querySelector<HTMLElement>(
      stage ? `[data-stage='${stage.number}']` : 'a',
    )!;
    link.focus({ preventScroll: true });
    link.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div ref={root} className="campaign-map">
      <div className="map-head">
        <div>
          <h2>{words.campaign}</h2>
          <StarCount stages={STAGES} />
          <p className="rule">{words.intro}</p>
        </div>
        <SuggestedStageCard suggestion={suggestion} />
      </div>
      {WORLDS.map((world) => (
        <WorldSection key={world.number} world={world} suggested={suggestion?.stage} />
      ))}
    </div>
  );
}
