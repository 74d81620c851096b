import type { GameState } from '@snake/core';
import type { CSSProperties, ReactElement } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { BoardLabels } from '../labels/labels';
import { getDisplayedSeconds } from '../players/displayed-time';
import type { Stat } from '../themes/preset-looks';
import type { FullTheme } from '../themes/theme';
import { UNSELECTABLE } from './button';
import { StatIcon } from './stat-icon';
import { usePartStyle } from './styling';

export const STAT_STYLE: CSSProperties = {
  ...UNSELECTABLE,
  display: 'flex',
  alignItems: 'center',
  gap: 5,
};

interface StatDisplayProps {
  stat: Stat;
  value: number | string;
  labels: BoardLabels;
  theme: FullTheme;
}

/**
 * "Score 3". Like all our text that changes, it is one string and its element's only child. A page
 * translator swaps text nodes for its own, and only such text does React then write afresh.
 */
export function StatDisplay({ stat, value, labels, theme }: StatDisplayProps): ReactElement {
  return (
    <span data-stat={stat} {...usePartStyle('stat', STAT_STYLE, {})}>
      <StatIcon stat={stat} theme={theme} />
      <span>{`${labels[stat]} ${value}`}</span>
    </span>
  );
}

interface TimeDisplayProps extends Pick<StatDisplayProps, 'labels' | 'theme'> {
  source: Pick<StoreApi<{ state: GameState }>, 'getState' | 'getInitialState' | 'subscribe'>;
}

/** "Time 0:59". It follows the game by itself, so that nothing else renders as the seconds pass. */
export function TimeDisplay({ source, ...rest }: TimeDisplayProps): ReactElement {
  const seconds = useStore(source, ({ state }) => getDisplayedSeconds(state));
  const value = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return <StatDisplay {...rest} stat="time" value={value} />;
}
