import { throwError } from '../errors/snake-error';
import { isEmpty } from '../options/is-empty';
import type { GameOptions } from '../options/options';

type FullOption = 'preset' | 'maze' | 'twists' | 'twistOptions' | 'pieces';

/** The options that need no twist, maze or preset. */
export type MiniOptions = Omit<GameOptions, FullOption>;

/** Throws if the options need the full engine. The values that mean "none" are accepted. */
export function checkMiniOptions(options: GameOptions<string> | null): void {
  const { preset = 'classic', maze = null, twists, twistOptions, pieces } = options ?? {};
  if (preset !== 'classic') throwNeedsFullImport('preset');
  if (maze !== null) throwNeedsFullImport('maze');
  if (!isEmpty(twists)) throwNeedsFullImport('twists');
  if (!isEmpty(twistOptions)) throwNeedsFullImport('twistOptions');
  if (!isEmpty(pieces)) throwNeedsFullImport('pieces');
}

function throwNeedsFullImport(name: FullOption): never {
  const message = `Mini doesn't have the option ${name}. Import from '@snake/core' instead of '@snake/core/mini'`;
  throwError('invalid-option', 'needs-full-import', message, { name });
}
