import type { Appearance } from '../theme/compose-theme';
import { isLazyTheme } from '../storage/preferences';
import { writeProps } from './source-text';

/** Generates the code for the `theme` prop that `composeTheme` returns. */
export function writeThemeProp({ theme, snakeColor, fruit }: Appearance): string[] {
  const imported = isLazyTheme(theme) && `${theme}Theme`;
  if (!snakeColor && !fruit) return imported ? [`theme={${imported}}`] : writeProps({ theme });

  const extend = (table: string, entry: string): string =>
    `${table}: { ${imported ? `...${imported}.${table}, ` : ''}${entry} }`;
  const fields = [
    imported ? `...${imported}` : theme && `base: '${theme}'`,
    snakeColor && extend('colors', `player1: snakeColors.${snakeColor}`),
    fruit && extend('images', 'food: mixedFruit'),
  ];
  return ['theme={{', ...fields.filter(Boolean).map((field) => `  ${field},`), '}}'];
}
