import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { hashOf } from '../links/link';
import { useToday } from '../rules/daily';
import { recentLinks } from '../storage/recent-links';
import { dailyDays, useStreak } from '../storage/records';
import { useWords } from '../words/use-words';

/** The streak, and the way to today's daily. */
export function DailyCard({ isPlaying }: { isPlaying?: boolean }): ReactElement {
  const words = useWords();
  const streak = useStreak();
  const isDone = useToday() in dailyDays.useEntries();
  const { daily = 'mode=daily' } = recentLinks.useEntries();
  const contents = (
    <>
      <Icon name="flame" />
      <span>
        <b>{streak ? words.streak(streak) : words.noStreak}</b>
        <small>{isDone ? words.dailyDone : isPlaying ? words.dailyFinish : words.dailyPlay}</small>
      </span>
    </>
  );
  return isPlaying ? (
    <p className="card daily-card">{contents}</p>
  ) : (
    <a className="card daily-card" href={hashOf(daily)}>
      {contents}
    </a>
  );
}
