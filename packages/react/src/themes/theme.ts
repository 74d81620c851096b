/** Whether snakes glide between cells or jump. */
export type Motion = 'smooth' | 'step';

/** The name of a built-in theme. */
export type ThemeName =
  'garden' | 'night' | 'lcd' | 'contrast' | 'ascii' | 'dots' | 'blocks' | 'symbols';

/** CSS colours. Each can be overridden by the variable `--snake-<name>`. */
export type ThemeColors = Record<
  | 'background'
  | 'checker'
  | 'frame'
  | 'wall'
  | 'food'
  | 'poison'
  | 'bonus'
  | 'portal'
  | 'panel'
  | 'text'
  | `player${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`,
  string
>;

export const GLYPH_NAMES = ['head', 'body', 'wall', 'food', 'poison', 'bonus', 'portal'] as const;

/** Characters to draw in place of the artwork. With a `wall`, the frame is drawn in it too. */
export type ThemeGlyphs = Partial<Record<(typeof GLYPH_NAMES)[number], string>>;

/** A custom theme: whatever differs from a built-in one. */
export interface Theme {
  /** The theme to start from. By default, the preset's. */
  base?: ThemeName;
  colors?: Partial<ThemeColors>;
  glyphs?: ThemeGlyphs;
  /** The outline of the snakes. */
  shape?: 'round' | 'square';
  /** The motion to use when the `motion` prop is left out. */
  motion?: Motion;
}

export interface FullTheme extends Required<Omit<Theme, 'base'>> {
  colors: ThemeColors;
}

/** Each player's own marking, so that snakes never differ by colour alone. */
export const MARKINGS = '●▲■✕◆○★=';

export function playerColor(player: number): keyof ThemeColors {
  return `player${player + 1}` as keyof ThemeColors;
}

/** A colour as CSS, with its variable in front. */
export function cssColor({ colors }: FullTheme, name: keyof ThemeColors): string {
  return `var(--snake-${name},${colors[name]})`;
}
