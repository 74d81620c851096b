import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { GameLink } from '../../navigation/game-link';
import { useWords } from '../../words/use-words';
import { Stars } from '../theme/stars';
import { linkToStage } from '../progress/campaign-route';
import { STARS_PER_STAGE, type Suggestion } from '../progress/suggest-stage';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { StagePreview } from './stage-preview';

export function SuggestedStageCard({ suggestion }: { suggestion?: Suggestion }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  if (!suggestion) {
    return (
      <div className="card suggested-stage">
        <Stars count={STARS_PER_STAGE} />
        <span>
          <b>{words.mastered}</b>
          <small>{words.masteredHint}</small>
        </span>
      </div>
    );
  }

  const { stage, reason } = suggestion;
  return (
    <GameLink className="card suggested-stage" to={linkToStage(stage)}>
      <StagePreview stage={stage} />
      <span>
        <span className="overline">{words.suggestions[reason]}</span>{' '}
        <b>{`${stage.number}. ${words.translate(stage.name)}`}</b>{' '}
        <small>{words.translate(stage.goal)}</small>
      </span>
      <span className="button primary">
        <Icon name="play" />
        <span>{words.play}</span>
      </span>
    </GameLink>
  );
}
