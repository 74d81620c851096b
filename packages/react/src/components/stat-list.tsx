import type { ResolvedOptions } from '@snake/core';
import type { ComponentProps, ReactElement } from 'react';
import type { Scoreboard } from '../players/scoreboard';
import type { Stat } from '../themes/preset-defaults';
import { StatDisplay, TimeDisplay } from './stat-display';
import { PlayerScore } from './player-score';

interface StatListProps extends ComponentProps<typeof TimeDisplay> {
  scoreboard: Scoreboard;
  options: ResolvedOptions;
  /** The board's `stats` prop. */
  stats?: readonly Stat[];
  /** The default stats for a single snake. Lives and time are added if the rules have them. */
  defaultStats: readonly Stat[];
  values: Partial<Record<Stat, number | string>>;
}

/** The contents of a score bar: each player's score if there are several, and then the stats. */
export function StatList(props: StatListProps): ReactElement {
  const { scoreboard, options, stats, defaultStats, values, source, ...shared } = props;
  const isAlone = scoreboard.standings.length === 1;
  const hasLives = (options.lives ?? 1) > 1;
  const byDefault = isAlone ? [...defaultStats] : [];
  if (hasLives && isAlone) byDefault.push('lives');
  if (options.timeLimitMs) byDefault.push('time');

  return (
    <>
      {!isAlone &&
        scoreboard.standings.map(({ player }) => (
          <PlayerScore
            key={player}
            {...shared}
            scoreboard={scoreboard}
            player={player}
            showsLives={hasLives}
          />
        ))}
      {(stats ?? byDefault).map((stat) =>
        stat === 'time' ? (
          <TimeDisplay key={stat} {...shared} source={source} />
        ) : (
          <StatDisplay key={stat} {...shared} stat={stat} value={values[stat]!} />
        ),
      )}
    </>
  );
}
