import { useState, type ReactElement } from 'react';
import { useDocumentTitle } from '../controls/use-document-title';
import type { PageRoute } from '../links/page-route';
import { GameLink } from '../navigation/game-link';
import { pinnedEngine } from '../twists/full-engine';
import { EngineContext } from '../twists/use-engine';
import { useWords } from '../words/use-words';
import { CampaignMap } from './map/campaign-map';
import {
  linkToStage,
  MAP_LINK,
  parseCampaignRoute,
  type CampaignRoute,
} from './progress/campaign-route';
import { RunReplayScreen } from './stage/run-replay-screen';
import { StageScreen } from './stage/stage-screen';
import { CAMPAIGN_WORDS } from './words/campaign-words';

function BadCampaignLink({ stage, explain }: CampaignRoute): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  useDocumentTitle(words.badLink);
  return (
    <section className="card message">
      <h2>{words.badLink}</h2>
      <p role="alert" className="explanation">
        {explain!(words)}
      </p>
      <GameLink className="button primary" to={stage ? linkToStage(stage) : MAP_LINK}>
        {stage ? words.playStage : words.toMap}
      </GameLink>
    </section>
  );
}

export default function CampaignPage({ values }: PageRoute): ReactElement {
  const [route] = useState(() => parseCampaignRoute(values));
  const { stage, replay, race } = route;
  if (route.explain) return <BadCampaignLink {...route} />;
  if (!stage) return <CampaignMap />;
  return (
    <EngineContext value={pinnedEngine}>
      {replay ? (
        <RunReplayScreen stage={stage} run={replay} />
      ) : (
        <StageScreen stage={stage} ghost={race} />
      )}
    </EngineContext>
  );
}
