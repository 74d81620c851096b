import type { ReactElement } from 'react';
import { meetsChallenge, type StageStats } from '../../stages/challenges';
import type { Challenge, Stage } from '../../stages/stage';
import type { StageResult } from '../../stages/stars';
import { useWords } from '../../words/use-words';
import { Star } from '../theme/stars';
import { describeChallenge, describeStat } from '../words/describe-challenge';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { describeFinish } from '../words/describe-finish';

interface ObjectiveProps {
  name: string;
  figure?: string;
  /** How full the progress bar is, from 0 to 1. */
  progress: number;
  outcome?: 'earned' | 'missed';
}

function Objective({ name, figure, progress, outcome }: ObjectiveProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  return (
    <li data-outcome={outcome}>
      <span role={outcome && 'img'} aria-label={outcome && words.outcomes[outcome]}>
        <Star isEarned={outcome === 'earned'} />
      </span>
      <span>{name}</span> <b>{figure}</b>
      <progress aria-hidden value={outcome === 'earned' ? 1 : progress} />
    </li>
  );
}

/** The bar fills as the snake grows, or empties as the allowed moves or time are used. */
function getProgress(challenge: Challenge, stats: StageStats): number {
  const figure = stats[challenge.measure];
  return challenge.measure === 'length'
    ? figure / challenge.atLeast
    : Math.max(0, 1 - figure / challenge.atMost);
}

interface ObjectivesProps {
  stage: Stage;
  result: StageResult;
}

/** Lists what each of the three stars requires, with the game's progress towards it. */
export function Objectives({ stage, result }: ObjectivesProps): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const { finished, challenges, stats } = result;

  function outcomeOf(challenge: Challenge, index: number): ObjectiveProps['outcome'] {
    if (finished) return challenges[index] ? 'earned' : 'missed';
    return challenge.measure === 'length' || meetsChallenge(challenge, stats)
      ? undefined
      : 'missed';
  }

  return (
    <ul className="card objectives" aria-label={words.objectives}>
      <Objective
        {...describeFinish(stage, result, words)}
        outcome={finished ? 'earned' : undefined}
      />
      {stage.challenges.map((challenge, index) => (
        <Objective
          key={index}
          name={describeChallenge(challenge, words)}
          figure={describeStat(challenge, stats, words)}
          progress={getProgress(challenge, stats)}
          outcome={outcomeOf(challenge, index)}
        />
      ))}
    </ul>
  );
}
