import type { PresetName } from '@snake/core';
import type { ThemeName } from './theme';

export const STATS = ['score', 'length', 'eaten', 'best', 'time', 'lives'] as const;

/** A value that the score bar can show. */
export type Stat = (typeof STATS)[number];

interface PresetLook {
  theme?: ThemeName;
  stats?: Stat[];
  /** The score is padded with zeros to this many digits. */
  digits?: number;
}

/** Where a preset's look differs from the default: `garden`, with the score and the length. */
export const PRESET_LOOKS: Partial<Record<PresetName, PresetLook>> = {
  feast: { theme: 'ascii', stats: ['length', 'eaten'] },
  maze: { theme: 'dots' },
  accelerate: { digits: 2 },
  roam: { theme: 'blocks' },
  arcade: { theme: 'symbols' },
};
