import { useContext, type ReactElement } from 'react';
import type { Stat } from '../themes/preset-defaults';
import { cssColor, type ResolvedTheme, type ThemeColors } from '../themes/theme';
import { Icon } from './icon';
import { StylingContext } from './styling';

const SIZE = '1.25em';

const ICONS: Record<Stat, { path: string; color?: keyof ThemeColors }> = {
  score: {
    path: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
    color: 'bonus',
  },
  length: { path: 'M3 19h11a3.5 3.5 0 0 0 0-7h-4a3.5 3.5 0 0 1 0-7h8m0 0a1.5 1.5 0 1 1 0 .1' },
  eaten: { path: 'M12 8C3 3 1 19 10 21h4c9-2 7-18-2-13q0-4 3-5', color: 'food' },
  best: { path: 'M4 19 3 7l5.5 4L12 4l3.5 7L21 7l-1 12z', color: 'bonus' },
  time: { path: 'M12 6a7.5 7.5 0 1 0 .1 0M12 10v4h3M10 2h4' },
  lives: { path: 'M12 20.5C-3 11 6-1 12 7.5 18-1 27 11 12 20.5z', color: 'food' },
};

interface StatIconProps {
  stat: Stat;
  theme: ResolvedTheme;
}

/** The icon of a stat. An unstyled board has none. */
export function StatIcon({ stat, theme }: StatIconProps): ReactElement | null {
  const { path, color } = ICONS[stat];
  if (useContext(StylingContext).unstyled) return null;
  return (
    <Icon
      path={path}
      size={SIZE}
      fill={color && cssColor(theme, color)}
      style={{ flex: 'none', width: SIZE, height: SIZE }}
    />
  );
}
