import type { Theme, ThemeName } from '@snake/react';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { preferences } from '../storage/preferences';
import type { Artwork } from './artwork';
import { composeTheme, needsArtwork } from './compose-theme';

const useLoaded = create<{ artwork?: Artwork }>(() => ({}));

/** Loads the artwork if the player's preferences need it. On failure, the default theme is used. */
export async function loadArtwork(): Promise<void> {
  if (useLoaded.getState().artwork || !needsArtwork(preferences.get())) return;
  const loaded = await import('./artwork').catch(() => undefined);
  useLoaded.setState({ artwork: loaded?.artwork });
}

/** The player's chosen theme, snake colour and food, combined into one theme. */
export function useTheme(): ThemeName | Theme | undefined {
  const { theme, snakeColor, fruit } = preferences.useEntries();
  const { artwork } = useLoaded();
  useEffect(() => void loadArtwork(), [theme, fruit]);
  return useMemo(
    () => composeTheme({ theme, snakeColor, fruit }, artwork),
    [theme, snakeColor, fruit, artwork],
  );
}
