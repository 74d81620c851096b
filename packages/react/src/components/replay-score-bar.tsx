import { selectLength, selectScore } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BoardLabels, ReplayLabels } from '../labels/labels';
import { describeEndReason, describeStatus } from '../labels/describe-outcome';
import { getScoreboard, type Scoreboard } from '../players/scoreboard';
import type { Playback } from '../replay/playback';
import type { ResolvedTheme } from '../themes/theme';
import { StatList } from './stat-list';
import { BAR_STYLE } from './snake-score-bar';
import { useDefaultStyle, usePartStyle } from './styling';

interface ReplayScoreBarProps {
  playback: Playback;
  names: Scoreboard['names'];
  labels: BoardLabels & ReplayLabels;
  theme: ResolvedTheme;
}

/** The scores at the current tick of a replay. On the last tick it also says how the game ended. */
export function ReplayScoreBar({
  playback,
  names,
  labels,
  theme,
}: ReplayScoreBarProps): ReactElement {
  const { state, isComplete, problem } = useStore(playback);
  // The viewer may not be one of the players, so nobody is called "You".
  const scoreboard = { ...getScoreboard(state, []), names };
  const { standings, isOver } = scoreboard;
  const defaultStyle = useDefaultStyle();
  const part = usePartStyle('bar', { ...BAR_STYLE, paddingInline: 'min(14px,10%)' }, {});

  const cause = describeEndReason(state, scoreboard, labels);
  const headline = isOver ? describeStatus(scoreboard, labels) : '';
  // For one snake the cause of death is enough. With several, the winner is named too.
  const endReason = standings.length === 1 || !cause ? cause || headline : `${cause} · ${headline}`;
  const message = problem ? labels[problem] : endReason;
  return (
    <div {...part}>
      <StatList
        {...{ scoreboard, labels, theme }}
        source={playback}
        options={state.options}
        defaultStats={['score', 'length']}
        values={{
          score: selectScore(state),
          length: selectLength(state),
          lives: standings[0]!.lives,
        }}
      />
      <span role="status" style={defaultStyle({ marginInlineStart: 'auto', fontWeight: 400 })}>
        {isComplete ? message : labels.loading}
      </span>
    </div>
  );
}
