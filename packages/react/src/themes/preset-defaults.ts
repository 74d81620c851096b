import type { PresetName } from '@snake/core';
import type { ThemeName } from './theme';

export const STATS = ['score', 'length', 'eaten', 'best', 'time', 'lives'] as const;

/** A number that the score bar can show. */
export type Stat = (typeof STATS)[number];

interface DisplayDefaults {
  theme?: ThemeName;
  stats?: Stat[];
  /** The score is padded with zeros to this many digits. */
  digits?: number;
}

/** A preset that isn't listed uses the `garden` theme, and shows the score and the length. */
export const PRESET_DISPLAY_DEFAULTS: Partial<Record<PresetName, DisplayDefaults>> = {
  feast: { theme: 'ascii', stats: ['length', 'eaten'] },
  maze: { theme: 'dots' },
  accelerate: { digits: 2 },
  roam: { theme: 'blocks' },
  arcade: { theme: 'symbols' },
};
