import type { GameState } from '@snake/core';
import type { CSSProperties, ReactElement } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { BoardLabels } from '../labels/labels';
import { formatSeconds, getDisplayedSeconds } from '../players/displayed-time';
import type { Stat } from '../themes/preset-defaults';
import type { ResolvedTheme } from '../themes/theme';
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
  theme: ResolvedTheme;
}

/**
 * A stat such as "Score 3". The text is one string, and its element's only child: page translators
 * replace text nodes, and React can then update only text of that form.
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

/** The time, such as "Time 0:59". It subscribes to the store, so that only it renders each second. */
export function TimeDisplay({ source, ...rest }: TimeDisplayProps): ReactElement {
  const seconds = useStore(source, ({ state }) => getDisplayedSeconds(state));
  return <StatDisplay {...rest} stat="time" value={formatSeconds(seconds)} />;
}
