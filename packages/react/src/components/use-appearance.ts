import { checkPositive, ofType, oneOf } from '@snake/core/checks';
import type { PresetName } from '@snake/core';
import { useDeepMemo } from '../hooks/use-deep-memo';
import { checkProps } from '../props/check-props';
import type { ResolvedTheme, Motion, Theme, ThemeName } from '../themes/theme';
import { MOTIONS, resolveTheme } from '../themes/resolve-theme';

/** The props that say how a game is drawn. */
export interface AppearanceProps {
  /** A name or an object. `--snake-*` CSS variables override its colours. By default, the preset's. */
  theme?: ThemeName | Theme;
  /** By default it follows the theme, and is `'step'` for people who ask for reduced motion. */
  motion?: Motion;
  /** Fixed pixels per cell. Without it, the board takes its container's width. With `fill`, it is approximate. */
  cellSize?: number;
  /** Sets no colour, font, border, radius, shadow or spacing, so your CSS decides. @default false */
  unstyled?: boolean;
}

export interface Appearance extends AppearanceProps {
  theme: ResolvedTheme;
  /** Only a `<SnakeBoard>` has this prop. */
  fill?: boolean;
}

/** Checks the props. The theme keeps its identity while it is equal. */
export function useAppearance(preset: PresetName, props: AppearanceProps): Appearance {
  const { theme, motion, cellSize, unstyled } = props;
  checkProps(props, {
    unstyled: ofType('boolean'),
    motion: oneOf(MOTIONS),
    cellSize: checkPositive,
  });
  return {
    theme: useDeepMemo(() => resolveTheme(preset, theme), [preset, theme]),
    motion,
    cellSize,
    unstyled,
  };
}
