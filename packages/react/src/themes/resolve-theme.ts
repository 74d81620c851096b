import type { PresetName } from '@snake/core';
import { check, checkChoice, checkType, givenFields } from '../props/checks';
import { contrast } from './contrast';
import { garden } from './garden';
import { checkGlyphs, resolveImages } from './check-images';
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

export function resolveTheme(preset: PresetName, theme: ThemeName | Theme = {}): ResolvedTheme {
  const isObject = theme && typeof theme === 'object';
  const given = isObject ? theme : { base: theme };
  const { base: name = PRESET_DISPLAY_DEFAULTS[preset]?.theme ?? 'garden', ...custom } =
    givenFields('theme', given, ['base', 'shape', 'motion', 'glyphs', 'colors', 'images', 'frame']);
  const accepted = `an object or one of ${themeNames.join(', ')}`;
  check('theme', name, themeNames.includes(name), accepted);
  checkChoice('theme.shape', custom.shape, ['round', 'square']);
  checkChoice('theme.motion', custom.motion, MOTIONS);
  checkType('theme.frame', custom.frame, 'boolean');

  const base = THEMES[name];
  const colors = givenFields('theme.colors', custom.colors, Object.keys(base.colors), 'string');
  const glyphs = givenFields('theme.glyphs', custom.glyphs, GLYPH_NAMES, 'string');
  checkGlyphs(glyphs);
  return {
    frame: true,
    ...base,
    ...custom,
    colors: { ...base.colors, ...colors },
    glyphs: { ...base.glyphs, ...glyphs },
    images: resolveImages(custom.images),
    hasOwnChecker: 'checker' in colors,
  };
}
