import type { ReactElement } from 'react';
import { GameLink } from '../../navigation/game-link';
import type { Stage, World } from '../../stages/stage';
import { useWords } from '../../words/use-words';
import { getWorldHueStyle } from '../theme/world-theme';
import { Stars } from '../theme/stars';
import { useBestRuns } from '../progress/best-runs';
import { linkToStage } from '../progress/campaign-route';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { WorldIllustration } from './world-illustration';
import { StagePreview } from './stage-preview';
import { StarCount } from './star-count';
import './world-section.css';

function StageLink({ stage, isSuggested }: { stage: Stage; isSuggested: boolean }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const best = useBestRuns().get(stage);
  return (
    <li data-finished={!!best || undefined}>
      <GameLink
        to={linkToStage(stage)}
        data-stage={stage.number}
        aria-current={isSuggested && 'step'}
      >
        <StagePreview stage={stage} />
        <span className="stage-number">{stage.number}</span> <b>{words.translate(stage.name)}</b>{' '}
        <small>{words.kinds[stage.kind]}</small> <Stars count={best?.stars ?? 0} />
      </GameLink>
    </li>
  );
}

/** One world on the map: its stages along a path. The finished part is drawn as a snake. */
export function WorldSection({
  world,
  suggested,
}: {
  world: World;
  suggested?: Stage;
}): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  return (
    <section className="world" style={getWorldHueStyle(world.number)}>
      <WorldIllustration world={world.number} />
      <div className="world-title">
        <p className="overline">{words.world(world.number)}</p>
        <h3>{words.translate(world.name)}</h3>
        <p className="rule">{words.translate(world.about)}</p>
        <StarCount stages={world.stages} />
      </div>
      <ol className="trail">
        {world.stages.map((stage) => (
          <StageLink key={stage.number} stage={stage} isSuggested={stage === suggested} />
        ))}
      </ol>
    </section>
  );
}
