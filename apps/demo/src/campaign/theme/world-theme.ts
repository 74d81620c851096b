import type { Theme, ThemeName } from '@snake/react';
import { useMemo, type CSSProperties } from 'react';
import { useTheme } from '../../theme/use-theme';
import { preferences } from '../../storage/preferences';

interface WorldColors {
  /** The hue of the world's section of the map. */
  hue: number;
  base: ThemeName;
  colors?: Theme['colors'];
}

/** In the order of the worlds. */
const WORLD_COLORS: WorldColors[] = [
  { hue: 135, base: 'garden' },
  {
    hue: 80,
    base: 'garden',
    colors: { background: '#ece2cf', frame: '#b3824a', wall: '#8a5732', panel: '#5a3616' },
  },
  {
    hue: 210,
    base: 'garden',
    colors: { background: '#c5ebec', frame: '#3a8f98', wall: '#587486', panel: '#15464f' },
  },
  { hue: 290, base: 'night', colors: { background: '#262b52', frame: '#454a8a' } },
  {
    hue: 30,
    base: 'garden',
    colors: { background: '#f1d5c0', frame: '#a85c46', wall: '#7d6b66', panel: '#57251a' },
  },
];

export function getWorldHueStyle(world: number): CSSProperties {
  return { '--hue': WORLD_COLORS[world - 1]!.hue } as CSSProperties;
}

/** The theme that the player has chosen, or else the world's colours. */
export function useWorldTheme(world: number): Theme | ThemeName | undefined {
  const own = useTheme();
  const hasChosen = !!preferences.useEntries().theme;
  return useMemo(() => {
    if (hasChosen || typeof own === 'string') return own;
    const { base, colors } = WORLD_COLORS[world - 1]!;
    return { ...own, base, colors: { ...colors, ...own?.colors } };
  }, [hasChosen, own, world]);
}
