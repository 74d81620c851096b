import type { PresetName } from '@snake/core';
import { fieldsOf, ofType, oneOf, throwInvalid } from '@snake/core/checks';
import { forKeys, INVALID_PROP, recordOf } from '../props/check-props';
import { contrast } from './contrast';
import { garden } from './garden';
import { checkGlyph, checkImageList } from './check-images';
import { lcd } from './lcd';
import { night } from './night';
import { PRESET_DISPLAY_DEFAULTS } from './preset-defaults';
import { createTerminalTheme } from './terminal';
import {
  GLYPH_NAMES,
  type BaseTheme,
  type ResolvedTheme,
  type Theme,
  type ThemeName,
} from './theme';

export const MOTIONS = ['smooth', 'step'];

const THEMES: Record<ThemeName, BaseTheme> = {
  garden,
  night,
  lcd,
  contrast,
  ascii: /* @__PURE__ */ createTerminalTheme(
    { body: '*', food: '$', wall: '/', poison: '!', bonus: '%' },
    '#6e6',
  ),
  dots: /* @__PURE__ */ createTerminalTheme({ body: '◉', food: '◆', wall: '●' }, '#38f'),
  blocks: /* @__PURE__ */ createTerminalTheme({ body: '■', food: '●', wall: '□' }, '#fff'),
  symbols: /* @__PURE__ */ createTerminalTheme({ body: '⊙', food: '●', wall: '■' }, '#6e6'),
};

/**
 * The name of every built-in theme.
 *
 * @example
 * themeNames.map((theme) => <SnakeView key={theme} state={state} theme={theme} />);
 */
export const themeNames = /* @__PURE__ */ Object.keys(THEMES) as readonly ThemeName[];

/** Checks the `theme` prop, and fills in what it leaves out from its base theme. */
export function resolveTheme(preset: PresetName, theme: ThemeName | Theme = {}): ResolvedTheme {
  const checkTheme = fieldsOf({
    base: (name) =>
      themeNames.includes(name as ThemeName)
        ? name
        : throwInvalid('theme', `an object or one of ${themeNames.join(', ')}`, name, INVALID_PROP),
    shape: oneOf(['round', 'square']),
    motion: oneOf(MOTIONS),
    glyphs: fieldsOf(forKeys(GLYPH_NAMES, checkGlyph)),
    colors: fieldsOf(forKeys(Object.keys(garden.colors), ofType('string'))),
    images: recordOf(checkImageList),
    frame: ofType('boolean'),
    pixelated: ofType('boolean'),
  });
  const given = theme && typeof theme === 'object' ? theme : { base: theme };
  const { base: name = PRESET_DISPLAY_DEFAULTS[preset]?.theme ?? 'garden', ...custom } = checkTheme(
    given,
    'theme',
    INVALID_PROP,
  ) as Partial<ResolvedTheme> & Pick<Theme, 'base'>;

  const base = THEMES[name];
  return {
    frame: true,
    images: {},
    ...base,
    ...custom,
    colors: { ...base.colors, ...custom.colors },
    glyphs: { ...base.glyphs, ...custom.glyphs },
    hasOwnChecker: !!custom.colors?.checker,
  };
}
