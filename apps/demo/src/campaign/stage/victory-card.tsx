import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../../controls/icon';
import { GameLink } from '../../navigation/game-link';
import type { Stage } from '../../stages/stage';
import { STAGES, WORLDS } from '../../stages/stages';
import { useWords } from '../../words/use-words';
import { Stars } from '../theme/stars';
import { useBestRuns } from '../progress/best-runs';
import { linkToStage, MAP_LINK } from '../progress/campaign-route';
import { compareRuns, type StageRun } from '../progress/stage-run';
import { describeChallenge } from '../words/describe-challenge';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import type { Victory } from './use-stage-game';
import './victory.css';

interface VictoryCardProps {
  stage: Stage;
  victory: Victory;
  ghost?: StageRun;
  /** The button that tries again. */
  children: ReactNode;
}

export function VictoryCard({ stage, victory, ghost, children }: VictoryCardProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const bests = useBestRuns();
  const id = useId();
  const nextLink = useRef<HTMLAnchorElement>(null);
  const next = STAGES[stage.number];
  const world = WORLDS[stage.world - 1]!;
  const missed = stage.challenges.find((_, index) => !victory.challenges[index]);

  // Focus the link, so that Enter opens the next stage and a screen reader reads the result.
  useEffect(() => nextLink.current!.focus({ preventScroll: true }), []);

  function findMessage(): string | undefined {
    if (ghost) return words.verdicts[compareRuns(stage, victory, ghost)];
    if (!victory.isFirst) return victory.isBest ? words.newBest : undefined;
    if (world.stages.every((each) => bests.has(each)))
      return words.worldCleared(words.translate(world.name));
  }
  const message = findMessage();

  return (
    <div className="victory">
      <section className="card" aria-label={words.result}>
        <div id={id}>
          <Stars count={victory.stars} />
          <h2>{missed ? words.cleared : words.perfect}</h2>
          {message && <p className="news">{message}</p>}
          {missed && <p className="rule">{words.stillToEarn(describeChallenge(missed, words))}</p>}
        </div>
        <div className="actions">
          {children}
          <GameLink
            ref={nextLink}
            className="button primary key-button"
            aria-describedby={id}
            to={next ? linkToStage(next) : MAP_LINK}
          >
            <Icon name={next ? 'play' : 'map'} />
            {next ? words.nextStage : words.toMap}
            <kbd aria-hidden>Enter</kbd>
          </GameLink>
        </div>
      </section>
    </div>
  );
}
