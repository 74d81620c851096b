import type { Look } from '../look/compose-theme';
import { isAddedTheme } from '../storage/preferences';
import { writeProps } from './literal';

/** The `theme` prop that `composeTheme` gives, as code. */
export function writeTheme({ theme, snakeColor, fruit }: Look): string[] {
  const imported = isAddedTheme(theme) && `${theme}Theme`;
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
