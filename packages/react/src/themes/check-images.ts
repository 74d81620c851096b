import { ofType, throwError, throwInvalid, type Check } from '@snake/core/checks';
import { INVALID_PROP } from '../props/check-props';
import type { ThemeImage } from './theme';

const URL_LIKE = /^(https?|data|blob):|^\.{0,2}\/+\w|\w\.(png|jpe?g|gif|svg|webp|avif)\b/i;

/** Uses the type's name, since an element from another window fails `instanceof`. */
function isImage(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() !== '';
  return /Image|Canvas/.test({}.toString.call(value));
}

/** Accepts an image or a list of them, and always returns a list. */
export const checkImageList: Check<ThemeImage[]> = (value, name, code) => {
  const list = [value].flat();
  return list.length > 0 && list.every(isImage)
    ? (list as ThemeImage[])
    : throwInvalid(name, 'a URL, an image or a list of them', value, code);
};

/** Accepts any text but a URL, which the host must have meant as an image. */
export const checkGlyph: Check<string> = (value, path, code) => {
  const glyph = ofType<string>('string')(value, path, code);
  if (!URL_LIKE.test(glyph.trim())) return glyph;
  const name = path.split('.').pop();
  const message = `${path} is drawn as text. Give an image's URL to theme.images.${name}`;
  throwError(INVALID_PROP, 'glyph-is-url', message, { name });
};
