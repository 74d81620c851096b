import type { Kind } from '@snake/core';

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

/** Characters to draw in place of the artwork. A `wall` glyph is also used for the frame. */
export type ThemeGlyphs = Partial<Record<(typeof GLYPH_NAMES)[number], string>>;

/** An image, or its URL. */
export type ThemeImage =
  string | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

/** A custom theme. It holds only what differs from a built-in one. */
export interface Theme {
  /** The theme to start from. By default, the preset's. */
  base?: ThemeName;
  colors?: Partial<ThemeColors>;
  glyphs?: ThemeGlyphs;
  /**
   * Images to draw in place of the artwork, for `background`, `wall`, `head`, `body`, `tail`,
   * `food`, and any kind or variety by its name. A list gives a mix.
   */
  images?: Record<string, ThemeImage | readonly ThemeImage[] | undefined>;
  /** `false` leaves the frame out. */
  frame?: boolean;
  /** Enlarges images without smoothing, for pixel art. @default false */
  pixelated?: boolean;
  /** The outline of the snakes. */
  shape?: 'round' | 'square';
  /** The motion to use when the `motion` prop is left out. */
  motion?: Motion;
}

/** What a built-in theme defines. */
export interface BaseTheme extends Required<Pick<Theme, 'glyphs' | 'shape' | 'motion'>> {
  colors: ThemeColors;
}

export interface ResolvedTheme extends BaseTheme {
  images: Record<string, ThemeImage[]>;
  frame: boolean;
  pixelated?: boolean;
  /** Whether the host set a `checker` colour. Only then is it drawn over a background image. */
  hasOwnChecker: boolean;
}

/** One symbol for each player, so that snakes never differ by colour alone. */
export const PLAYER_SYMBOLS = '●▲■✕◆○★=';

/** The colour for a kind of food or piece that has none of its own. */
export function traitColorName({ harmful, solid, wanted }: Kind): keyof ThemeColors {
  if (harmful) return 'poison';
  if (solid) return 'wall';
  return wanted ? 'food' : 'portal';
}

export function playerColorName(player: number): keyof ThemeColors {
  return `player${player + 1}` as keyof ThemeColors;
}

/**
 * A CSS value for a theme colour: its `--snake-*` variable, with the theme's colour as the
 * fallback.
 */
export function cssColor<Name extends string>(
  { colors }: { colors: Record<Name, string> },
  name: NoInfer<Name>,
): string {
  return `var(--snake-${name},${colors[name]})`;
}
