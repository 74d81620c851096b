import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../controls/icon';
import { useDocumentTitle } from '../../controls/use-document-title';
import { GameLink } from '../../navigation/game-link';
import { TwistRules } from '../../play/twist-rules';
import type { Stage } from '../../stages/stage';
import { STAGES } from '../../stages/stages';
import { pinnedEngine } from '../../twists/full-engine';
import type { AnyTwistName } from '../../twists/names';
import { findTwistRule } from '../../words/twist-rule';
import { useWords } from '../../words/use-words';
import { MAP_LINK } from '../progress/campaign-route';
import { CAMPAIGN_WORDS } from '../words/campaign-words';

function findFirstStage(twist: AnyTwistName): Stage | undefined {
  return STAGES.find(({ options }) => options.twists?.includes(twist));
}

interface StageCardProps {
  stage: Stage;
  /** Shown instead of the stage's kind, such as "Replay". */
  activity?: string;
  /** Shown beside the link to the map. */
  children?: ReactNode;
}

/**
 * The stage's name, goal and twists. A twist's rule is always visible in the first stage that has
 * it.
 */
export function StageCard({ stage, activity, children }: StageCardProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const name = words.translate(stage.name);
  // The first stage shows only its goal, to give a new player less to read.
  const twists = stage.number === 1 ? [] : (stage.options.twists ?? []);
  const newTwists = twists.filter((twist) => findFirstStage(twist) === stage);
  const knownTwists = twists.filter((twist) => !newTwists.includes(twist));
  useDocumentTitle(`${stage.number}. ${name}`);

  return (
    <section className="stage-card">
      <p className="overline">{`${words.stage(stage.number)} · ${activity ?? words.kinds[stage.kind]}`}</p>
      <h2>{name}</h2>
      <div className="stage-links">
        {children}
        <GameLink className="button map-link" to={MAP_LINK}>
          <Icon name="map" />
          {words.map}
        </GameLink>
      </div>
      <p className="goal">{words.translate(stage.goal)}</p>
      {newTwists.map((twist) => (
        <p key={twist} className="new-twist">
          <b>{`${words.newTwist}: ${words.twists[twist]}.`}</b>{' '}
          {findTwistRule(twist, words, pinnedEngine)}
        </p>
      ))}
      {knownTwists.length > 0 && <TwistRules twists={knownTwists} />}
    </section>
  );
}
