import type { ReactElement } from 'react';
import type { Stat } from '../themes/preset-looks';
import { UNSELECTABLE } from './button';

interface FigureProps {
  stat: Stat;
  label: string;
  value: number;
  /** The value is padded with zeros to this many digits. */
  digits?: number;
}

/**
 * "Score 3". Like all our text that changes, it is one string and its element's only child. A page
 * translator swaps text nodes for its own, and only such text does React then write afresh.
 */
export function Figure({ stat, label, value, digits = 1 }: FigureProps): ReactElement {
  return (
    <span data-stat={stat} style={UNSELECTABLE}>
      {`${label} ${String(value).padStart(digits, '0')}`}
    </span>
  );
}
