import type { PresetName } from '@snake/core';
import { check, checkChoice, givenFields } from '../props/checks';
import { contrast } from './contrast';
import { garden } from './garden';
import { lcd } from './lcd';
import { night } from './night';
import { PRESET_LOOKS } from './preset-looks';
import { terminal } from './terminal';
import { GLYPH_NAMES, type FullTheme, type Theme, type ThemeName } from './theme';

export const MOTIONS = ['smooth', 'step'];

const THEMES: Record<ThemeName, FullTheme> = {
  garden,
  night,
  lcd,
  contrast,
  ascii: terminal({ body: '*', food: '$', wall: '/', poison: '!', bonus: '%' }, '#6e6'),
  dots: terminal({ body: '◉', food: '◆', wall: '●' }, '#38f'),
  blocks: terminal({ body: '■', food: '●', wall: '□' }, '#fff'),
  symbols: terminal({ body: '⊙', food: '●', wall: '■' }, '#6e6'),
};

/**
 * The name of every built-in theme.
 *
 * @example
 * themeNames.map((theme) => <SnakeView key={theme} state={state} theme={theme} />);
 */
export const themeNames = Object.keys(THEMES) as readonly ThemeName[];

export function resolveTheme(preset: PresetName, theme: ThemeName | Theme = {}): FullTheme {
  const isObject = theme && typeof theme === 'object';
  const given = isObject ? theme : { base: theme };
  const { base: name = PRESET_LOOKS[preset]?.theme ?? 'garden', ...custom } = givenFields(
    'theme',
    given,
    ['base', ...Object.keys(garden)],
  );
  const accepted = `an object or one of ${themeNames.join(', ')}`;
  check('theme', name, themeNames.includes(name), accepted);
  checkChoice('theme.shape', custom.shape, ['round', 'square']);
  checkChoice('theme.motion', custom.motion, MOTIONS);

  const base = THEMES[name];
  const colors = givenFields('theme.colors', custom.colors, Object.keys(base.colors), 'string');
  const glyphs = givenFields('theme.glyphs', custom.glyphs, GLYPH_NAMES, 'string');
  return {
    ...base,
    ...custom,
    colors: { ...base.colors, ...colors },
    glyphs: { ...base.glyphs, ...glyphs },
  };
}
