import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { formatLink } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { useToday } from '../rules/daily';
import type { Setup } from '../rules/setup';
import { getLastSetup, withTurnBasedPreference } from '../storage/recent-links';
import { completedDailies, useStreak } from '../storage/records';
import { useWords } from '../words/use-words';

interface DailyCardProps {
  /** The setup of the current game. */
  from: Setup;
  /** Whether the current game is today's daily. */
  isPlaying?: boolean;
}

/** Shows the daily streak, and links to today's daily. */
export function DailyCard({ from, isPlaying }: DailyCardProps): ReactElement {
  const words = useWords();
  const streak = useStreak();
  const isDone = useToday() in completedDailies.useEntries();
  const own = getLastSetup('daily');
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
    <GameLink
      className="card daily-card"
      to={formatLink(withTurnBasedPreference(own, from))}
      setupToRemember={own}
    >
      {contents}
    </GameLink>
  );
}
