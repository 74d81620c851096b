import type { Theme, ThemeName } from '@snake/react';
import { useMemo, type CSSProperties } from 'react';
import { useTheme } from '../../look/use-theme';
import { preferences } from '../../storage/preferences';

interface Scenery {
  /** Tints the world's part of the map. */
  hue: number;
  base: ThemeName;
  colors?: Theme['colors'];
}

/** In the order of the worlds. */
const SCENERIES: Scenery[] = [
  { hue: 135, base: 'garden' },
  {
    hue: 70,
    base: 'garden',
    colors: { background: '#f3d9a0', frame: '#bd8140', wall: '#8a5732', panel: '#5a3616' },
  },
  {
    hue: 205,
    base: 'garden',
    colors: { background: '#b4e6e0', frame: '#3a8f98', wall: '#587486', panel: '#15464f' },
  },
  {
    hue: 340,
    base: 'garden',
    colors: { background: '#ecd3e8', frame: '#9a5c96', wall: '#76587e', panel: '#4a2450' },
  },
  { hue: 275, base: 'night' },
];

export function tintOf(world: number): CSSProperties {
  return { '--hue': SCENERIES[world - 1]!.hue } as CSSProperties;
}

/** The theme that this person has chosen, or else the world's own colours. */
export function useWorldTheme(world: number): Theme | ThemeName | undefined {
  const own = useTheme();
  const hasChosen = !!preferences.useEntries().theme;
  return useMemo(() => {
    if (hasChosen || typeof own === 'string') return own;
    const { base, colors } = SCENERIES[world - 1]!;
    return { ...own, base, colors: { ...colors, ...own?.colors } };
  }, [hasChosen, own, world]);
}
