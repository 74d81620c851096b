import type { ReactElement } from 'react';
import { GameCode } from '../code/code-panel';
import type { Page } from '../links/page';
import { readRoute } from './progress/route';
import { toPlainGame } from './stage/plain-game';
import { useCampaignWords } from './words/use-campaign-words';

/** The Code panel's contents, in the campaign. */
export default function StageCode({ values }: Page): ReactElement {
  const words = useCampaignWords();
  const { stage } = readRoute({ stage: values.stage });
  if (!stage) return <p>{words.chooseStage}</p>;
  return (
    <>
      <GameCode game={toPlainGame(stage)} />
      {stage.rivals.length > 0 && <p className="rule">{words.codeRivals}</p>}
      {stage.quota && <p className="rule">{words.codeQuota(stage.quota)}</p>}
    </>
  );
}
