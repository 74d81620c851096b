import { selectLength, selectScore } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Labels } from '../labels/labels';
import { describeStatus } from '../labels/outcome';
import type { Playback } from '../replay/playback';
import { hasEnded, scoresOf } from '../players/players';
import type { FullTheme } from '../themes/theme';
import { PlayerScore } from './player-score';
import { BAR_STYLE } from './snake-score-bar';

interface ReplayBarProps {
  playback: Playback;
  labels: Labels;
  theme: FullTheme;
}

/** The scores at this point of a replay, and how the game ended once it gets there. */
export function ReplayBar({ playback, labels, theme }: ReplayBarProps): ReactElement {
  const { state, isComplete } = useStore(playback);
  const players = scoresOf(state);
  const isAlone = players.length === 1;
  const everyone = players.map(({ player }) => player);
  const ending = hasEnded(state) && describeStatus(state, everyone, labels).at(-1);
  return (
    <div style={{ ...BAR_STYLE, paddingInline: 14 }}>
      {isAlone ? (
        <>
          <span data-stat="score">
            {labels.score} {selectScore(state)}
          </span>
          <span data-stat="length">
            {labels.length} {selectLength(state)}
          </span>
        </>
      ) : (
        players.map((entry) => (
          <PlayerScore key={entry.player} {...entry} theme={theme} labels={labels} />
        ))
      )}
      <span role="status" style={{ marginInlineStart: 'auto', fontWeight: 400 }}>
        {isComplete ? ending : labels.loading}
      </span>
    </div>
  );
}
