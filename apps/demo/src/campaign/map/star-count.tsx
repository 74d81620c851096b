import type { ReactElement } from 'react';
import type { Stage } from '../../stages/stage';
import { useWords } from '../../words/use-words';
import { Star } from '../theme/stars';
import { useBestRuns } from '../progress/best-runs';
import { countStars, STARS_PER_STAGE } from '../progress/suggest-stage';
import { CAMPAIGN_WORDS } from '../words/campaign-words';

/** Shows the stars earned in these stages, out of the maximum. */
export function StarCount({ stages }: { stages: readonly Stage[] }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const earned = countStars(stages, useBestRuns());
  const most = stages.length * STARS_PER_STAGE;
  return (
    <p className="star-count" role="img" aria-label={words.stars(earned, most)}>
      <Star isEarned={earned > 0} />
      <b>{earned}</b>/ {most}
      <progress max={most} value={earned} />
    </p>
  );
}
