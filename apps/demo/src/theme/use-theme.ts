import type { Theme, ThemeName } from '@snake/react';
import { createContext, use, useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { preferences } from '../storage/preferences';
import type { Artwork } from './artwork';
import { composeTheme, needsArtwork } from './compose-theme';

/** In an online room: the snake that gets the chosen colour, or `null` for someone who watches. */
export const OwnPlayerContext = createContext<number | null | undefined>(undefined);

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
  const player = use(OwnPlayerContext);
  useEffect(() => void loadArtwork(), [theme, fruit]);
  return useMemo(
    () => composeTheme({ theme, snakeColor, fruit }, artwork, player),
    [theme, snakeColor, fruit, artwork, player],
  );
}
