import type { ReactElement } from 'react';
import { meets, type Figures } from '../../stages/feats';
import type { Feat, Stage } from '../../stages/stage';
import type { Verdict } from '../../stages/stars';
import { useWords } from '../../words/use-words';
import { Star } from '../look/stars';
import { describeFeat, describeFigure } from '../words/describe-feat';
import { CAMPAIGN_WORDS } from '../words/campaign-words';

interface ObjectiveProps {
  name: string;
  figure?: string;
  /** How full its bar is until the star is earned, from 0 to 1. */
  share: number;
  outcome?: 'earned' | 'missed';
}

function Objective({ name, figure, share, outcome }: ObjectiveProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  return (
    <li data-outcome={outcome}>
      <span role={outcome && 'img'} aria-label={outcome && words.outcomes[outcome]}>
        <Star isEarned={outcome === 'earned'} />
      </span>
      <span>{name}</span> <b>{figure}</b>
      <progress aria-hidden value={outcome === 'earned' ? 1 : share} />
    </li>
  );
}

/** A length fills its bar, and an allowance of moves or time drains it. */
function shareOf(feat: Feat, figures: Figures): number {
  const figure = figures[feat.measure];
  return feat.measure === 'length' ? figure / feat.atLeast : Math.max(0, 1 - figure / feat.atMost);
}

interface ObjectivesProps {
  stage: Stage;
  verdict: Verdict;
  /** The foods eaten and needed, where the stage counts them. */
  foods?: [eaten: number, needed: number];
}

/** What each of the three stars takes, and how a game stands against it. */
export function Objectives({ stage, verdict, foods }: ObjectivesProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const { finished, feats, figures } = verdict;

  function outcomeOf(feat: Feat, index: number): ObjectiveProps['outcome'] {
    if (finished) return feats[index] ? 'earned' : 'missed';
    return feat.measure === 'length' || meets(feat, figures) ? undefined : 'missed';
  }

  return (
    <ul className="card objectives" aria-label={words.objectives}>
      <Objective
        name={words.finish}
        figure={foods?.join(' / ')}
        share={foods ? foods[0] / foods[1] : 0}
        outcome={finished ? 'earned' : undefined}
      />
      {stage.feats.map((feat, index) => (
        <Objective
          key={index}
          name={describeFeat(feat, words)}
          figure={describeFigure(feat, figures, words)}
          share={shareOf(feat, figures)}
          outcome={outcomeOf(feat, index)}
        />
      ))}
    </ul>
  );
}
