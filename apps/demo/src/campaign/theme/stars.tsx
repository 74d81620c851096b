import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { useWords } from '../../words/use-words';
import { STARS_PER_STAGE } from '../progress/suggest-stage';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import './stars.css';

export function Star({ isEarned }: { isEarned: boolean }): ReactElement {
  return (
    <span className="star" data-earned={isEarned || undefined}>
      <Icon name="campaign" />
    </span>
  );
}

/** A stage's three stars. */
export function Stars({ count }: { count: number }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  return (
    <span className="stars" role="img" aria-label={words.stars(count, STARS_PER_STAGE)}>
      {Array.from({ length: STARS_PER_STAGE }, (_, index) => (
        <Star key={index} isEarned={index < count} />
      ))}
    </span>
  );
}
