import type { SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';
import { MILESTONES } from '../rules/splits';
import { useWords } from '../words/use-words';
import { formatGap, formatTime, toHundredths } from './format-time';

import { useOwnSplits, useSplitsToBeat } from './use-splits';
import { SPEEDRUN_WORDS } from './speedrun-words';

function Split({ own, record }: { own?: number; record?: number }): ReactElement {
  const words = useWords(SPEEDRUN_WORDS);
  if (own === undefined) {
    return (
      <dd className="awaited">
        {record === undefined ? (
          '–'
        ) : (
          <>
            <span>{words.record}</span> {formatTime(record)}
          </>
        )}
      </dd>
    );
  }
  const gap = record === undefined ? undefined : toHundredths(own) - toHundredths(record);
  return (
    <dd>
      {gap !== undefined && <b data-behind={gap > 0 || undefined}>{formatGap(gap)}</b>}{' '}
      {formatTime(own)}
    </dd>
  );
}

export function SplitList({
  game,
  recordLink,
}: {
  game: SnakeGame;
  recordLink?: string;
}): ReactElement {
  const words = useWords(SPEEDRUN_WORDS);
  const own = useOwnSplits(game);
  const toBeat = useSplitsToBeat(game, recordLink);
  return (
    <dl className="splits" aria-live="polite">
      {MILESTONES.map((foods, index) => (
        <div key={foods} aria-atomic>
          <dt>{words.foods(foods)}</dt>
          <Split own={own[index]} record={toBeat[index] ?? undefined} />
        </div>
      ))}
    </dl>
  );
}
