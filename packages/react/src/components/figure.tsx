import type { GameState } from '@snake/core';
import type { CSSProperties, ReactElement } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { BoardLabels } from '../labels/labels';
import { secondsOnClock } from '../players/time';
import type { BoardStat } from '../themes/preset-looks';
import type { FullTheme } from '../themes/theme';
import { UNSELECTABLE } from './button';
import { StatIcon } from './stat-icon';
import { usePart } from './styling';

export const FIGURE_STYLE: CSSProperties = {
  ...UNSELECTABLE,
  display: 'flex',
  alignItems: 'center',
  gap: 5,
};

interface FigureProps {
  stat: BoardStat;
  value: number | string;
  labels: BoardLabels;
  theme: FullTheme;
}

/**
 * "Score 3". Like all our text that changes, it is one string and its element's only child. A page
 * translator swaps text nodes for its own, and only such text does React then write afresh.
 */
export function Figure({ stat, value, labels, theme }: FigureProps): ReactElement {
  return (
    <span data-stat={stat} {...usePart('stat', FIGURE_STYLE, {})}>
      <StatIcon stat={stat} theme={theme} />
      <span>{`${labels[stat]} ${value}`}</span>
    </span>
  );
}

interface TimeFigureProps extends Pick<FigureProps, 'labels' | 'theme'> {
  source: Pick<StoreApi<{ state: GameState }>, 'getState' | 'getInitialState' | 'subscribe'>;
}

/** "Time 0:59". It follows the game by itself, so that nothing else renders as the seconds pass. */
export function TimeFigure({ source, ...rest }: TimeFigureProps): ReactElement {
  const seconds = useStore(source, ({ state }) => secondsOnClock(state));
  const value = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return <Figure {...rest} stat="time" value={value} />;
}
