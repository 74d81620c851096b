import { selectLength, selectScore } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BoardLabels, ReplayLabels } from '../labels/labels';
import { describeCause, describeStatus } from '../labels/outcome';
import { surveyContest } from '../players/standings';
import type { Playback } from '../replay/playback';
import type { FullTheme } from '../themes/theme';
import { Figure } from './figure';
import { PlayerScore } from './player-score';
import { BAR_STYLE } from './snake-score-bar';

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
  const ending = isOver
    ? describeCause(state, contest, labels) || describeStatus(contest, labels)
    : '';
  return (
    <div style={{ ...BAR_STYLE, paddingInline: 'min(14px,10%)' }}>
      {standings.length === 1 ? (
        <>
          <Figure stat="score" label={labels.score} value={selectScore(state)} />
          <Figure stat="length" label={labels.length} value={selectLength(state)} />
        </>
      ) : (
        standings.map(({ player }) => (
          <PlayerScore key={player} {...{ contest, player, theme, labels }} />
        ))
      )}
      <span role="status" style={{ marginInlineStart: 'auto', fontWeight: 400 }}>
        {isComplete ? ending : labels.loading}
      </span>
    </div>
  );
}
