import { selectLength, selectScore } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BoardLabels, ReplayLabels } from '../labels/labels';
import { describeCause, describeStatus } from '../labels/outcome';
import { surveyContest } from '../players/standings';
import type { Playback } from '../replay/playback';
import type { FullTheme } from '../themes/theme';
import { Figures } from './figures';
import { BAR_STYLE } from './snake-score-bar';
import { useOwnStyle, usePart } from './styling';

interface ReplayBarProps {
  playback: Playback;
  labels: BoardLabels & ReplayLabels;
  theme: FullTheme;
}

/** The scores at this point of a replay, and how the game ended once it gets there. */
export function ReplayBar({ playback, labels, theme }: ReplayBarProps): ReactElement {
  const { state, isComplete } = useStore(playback);
  // Whoever is watching may not be who played, so nobody is "You".
  const contest = surveyContest(state, []);
  const { standings, isOver } = contest;
  const own = useOwnStyle();
  const part = usePart('bar', { ...BAR_STYLE, paddingInline: 'min(14px,10%)' }, {});

  const cause = describeCause(state, contest, labels);
  const headline = isOver ? describeStatus(contest, labels) : '';
  // A lone snake's cause says it all. Among several, there is also who won.
  const ending = standings.length === 1 || !cause ? cause || headline : `${cause} · ${headline}`;
  return (
    <div {...part}>
      <Figures
        {...{ contest, labels, theme }}
        source={playback}
        options={state.options}
        usual={['score', 'length']}
        values={{
          score: selectScore(state),
          length: selectLength(state),
          lives: standings[0]!.lives,
        }}
      />
      <span role="status" style={own({ marginInlineStart: 'auto', fontWeight: 400 })}>
        {isComplete ? ending : labels.loading}
      </span>
    </div>
  );
}
