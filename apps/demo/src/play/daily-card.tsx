import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { formatLink } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { countStreak, dayBefore, useToday } from '../rules/daily';
import type { Setup } from '../rules/setup';
import { getLastSetup, applyTurnBasedPreferenceToSetup } from '../storage/recent-links';
import { completedDailies } from '../storage/records';
import { listYesterdaysDailies, savedGames } from '../storage/saved-games';
import { useWords } from '../words/use-words';

interface DailyCardProps {
  /** The setup of the current game. */
  from: Setup;
  /** The date of the current game, if it is a daily. */
  playingDay?: string;
}

/** Shows the daily streak. Links to today's daily, or to yesterday's if the streak depends on it. */
export function DailyCard({ from, playingDay }: DailyCardProps): ReactElement {
  const words = useWords();
  const today = useToday();
  const completed = completedDailies.useEntries();
  const [saved] = listYesterdaysDailies(today, savedGames.useEntries());
  const unfinished = dayBefore(today) in completed ? undefined : saved;
  const streak = countStreak(completed, today, !!unfinished);

  const renderContents = (hint: string): ReactElement => (
    <>
      <Icon name="flame" />
      <span>
        <b>{streak ? words.streak(streak) : words.noStreak}</b>
        <small>{hint}</small>
      </span>
    </>
  );

  if (unfinished && streak && playingDay !== unfinished.began) {
    return (
      <GameLink className="card daily-card" to={unfinished.link}>
        {renderContents(words.dailyYesterday)}
      </GameLink>
    );
  }
  const doneHint = today in completed ? words.dailyDone : undefined;
  if (playingDay === today) {
    return <p className="card daily-card">{renderContents(doneHint ?? words.dailyFinish)}</p>;
  }
  const setup = getLastSetup('daily');
  const link = formatLink(applyTurnBasedPreferenceToSetup(setup, from));
  return (
    <GameLink className="card daily-card" to={link} setupToRemember={setup}>
      {renderContents(doneHint ?? words.dailyPlay)}
    </GameLink>
  );
}
