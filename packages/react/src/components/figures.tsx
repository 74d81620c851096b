import type { ResolvedOptions } from '@snake/core';
import type { ComponentProps, ReactElement } from 'react';
import type { Contest } from '../players/standings';
import type { BoardStat } from '../themes/preset-looks';
import { Figure, TimeFigure } from './figure';
import { PlayerScore } from './player-score';

interface FiguresProps extends ComponentProps<typeof TimeFigure> {
  contest: Contest;
  options: ResolvedOptions;
  /** The host's choice, if it has made one. */
  stats?: readonly BoardStat[];
  /** What to show of a lone snake otherwise, before its lives and time. */
  usual: readonly BoardStat[];
  values: Partial<Record<BoardStat, number | string>>;
}

/** All that a bar says of a game: each of several players, and then the stats. */
export function Figures(props: FiguresProps): ReactElement {
  const { contest, options, stats, usual, values, source, ...shared } = props;
  const isAlone = contest.standings.length === 1;
  const hasLives = (options.lives ?? 1) > 1;
  const byDefault = isAlone ? [...usual] : [];
  if (hasLives && isAlone) byDefault.push('lives');
  if (options.timeLimitMs) byDefault.push('time');

  return (
    <>
      {!isAlone &&
        contest.standings.map(({ player }) => (
          <PlayerScore
            key={player}
            {...shared}
            contest={contest}
            player={player}
            showsLives={hasLives}
          />
        ))}
      {(stats ?? byDefault).map((stat) =>
        stat === 'time' ? (
          <TimeFigure key={stat} {...shared} source={source} />
        ) : (
          <Figure key={stat} {...shared} stat={stat} value={values[stat]!} />
        ),
      )}
    </>
  );
}
