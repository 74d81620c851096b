import { check, checkType, refuse } from '../props/checks';
import type { ResolvedTheme, Theme, ThemeGlyphs, ThemeImage } from './theme';

const URL_LIKE = /^(https?|data|blob):|^\.{0,2}\/+\w|\w\.(png|jpe?g|gif|svg|webp|avif)\b/i;

/** Elements are told by their tag, since those of another window fail `instanceof`. */
function isImage(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() !== '';
  return /Image|Canvas/.test({}.toString.call(value));
}

/** Checks a theme's pictures, and makes a list of each. */
export function resolveImages(images: Theme['images']): ResolvedTheme['images'] {
  checkType('theme.images', images, 'object');
  const given = Object.entries(images ?? {}).filter(([, value]) => value !== undefined);
  const lists = given.map(([name, value]) => {
    const list = [value].flat() as ThemeImage[];
    const isValid = list.length > 0 && list.every(isImage);
    check(`theme.images.${name}`, value, isValid, 'a URL, an image or a list of them');
    return [name, list];
  });
  return Object.fromEntries(lists);
}

export function checkGlyphs(glyphs: ThemeGlyphs): void {
  for (const [name, glyph] of Object.entries(glyphs)) {
    if (URL_LIKE.test(glyph.trim())) {
      const message = `theme.glyphs.${name} is drawn as text. Give a picture's URL to theme.images.${name}`;
      refuse('glyph-is-url', message, { name });
    }
  }
}
