import type { ReactElement } from 'react';
import { GameCode } from '../code-panel/code-panel';
import type { PageRoute } from '../links/page-route';
import { useWords } from '../words/use-words';
import { parseCampaignRoute } from './progress/campaign-route';
import { toStandaloneGame } from './stage/standalone-game';
import { CAMPAIGN_WORDS } from './words/campaign-words';

/** The Code panel's contents, in the campaign. */
export default function StageCode({ values }: PageRoute): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const { stage } = parseCampaignRoute({ stage: values.stage });
  if (!stage) return <p>{words.chooseStage}</p>;
  return (
    <>
      <GameCode game={toStandaloneGame(stage)} />
      {stage.rivals.length > 0 && <p className="rule">{words.codeRivals}</p>}
      {stage.quota && <p className="rule">{words.codeQuota(stage.quota)}</p>}
    </>
  );
}
