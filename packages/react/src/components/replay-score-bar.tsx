import { selectLength, selectScore } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BoardLabels, ReplayLabels } from '../labels/labels';
import { describeEndReason, describeStatus } from '../labels/describe-outcome';
import { getScoreboard, type Scoreboard } from '../players/scoreboard';
import type { Playback } from '../replay/playback';
import type { FullTheme } from '../themes/theme';
import { StatList } from './stat-list';
import { BAR_STYLE } from './snake-score-bar';
import { useDefaultStyle, usePartStyle } from './styling';

interface ReplayScoreBarProps {
  playback: Playback;
  names: Scoreboard['names'];
  labels: BoardLabels & ReplayLabels;
  theme: FullTheme;
}

/** The scores at this point of a replay, and how the game ended once it gets there. */
export function ReplayScoreBar({
  playback,
  names,
  labels,
  theme,
}: ReplayScoreBarProps): ReactElement {
  const { state, isComplete } = useStore(playback);
  // Whoever is watching may not be who played, so nobody is "You".
  const scoreboard = { ...getScoreboard(state, []), names };
  const { standings, isOver } = scoreboard;
  const defaultStyle = useDefaultStyle();
  const part = usePartStyle('bar', { ...BAR_STYLE, paddingInline: 'min(14px,10%)' }, {});

  const cause = describeEndReason(state, scoreboard, labels);
  const headline = isOver ? describeStatus(scoreboard, labels) : '';
  // A lone snake's cause says it all. Among several, there is also who won.
  const endReason = standings.length === 1 || !cause ? cause || headline : `${cause} · ${headline}`;
  return (
    <div {...part}>
      <StatList
        {...{ scoreboard, labels, theme }}
        source={playback}
        options={state.options}
        usual={['score', 'length']}
        values={{
          score: selectScore(state),
          length: selectLength(state),
          lives: standings[0]!.lives,
        }}
      />
      <span role="status" style={defaultStyle({ marginInlineStart: 'auto', fontWeight: 400 })}>
        {isComplete ? endReason : labels.loading}
      </span>
    </div>
  );
}
