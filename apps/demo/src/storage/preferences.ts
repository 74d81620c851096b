import { snakeColors, themeNames, type Motion, type ThemeName } from '@snake/react';
import { isKeyTable, type KeyTable } from '../rules/keys';
import { createPersistedStore } from './persisted-store';

/** The themes that load on demand. */
export const LAZY_THEMES = ['reef', 'candy', 'cosmos'] as const;

export type LazyTheme = (typeof LAZY_THEMES)[number];
export type ThemeChoice = ThemeName | LazyTheme;
export type SnakeColor = keyof typeof snakeColors;

export function isLazyTheme(theme: unknown): theme is LazyTheme {
  return LAZY_THEMES.includes(theme as LazyTheme);
}

/** The player's settings that aren't game rules. A missing one gets a default for the device. */
export interface Preferences {
  language: 'en' | 'ko';
  theme: ThemeChoice;
  snakeColor: SnakeColor;
  /** Whether the food is mixed fruit. */
  fruit: boolean;
  motion: Motion;
  sound: boolean;
  /** Whether the board's mute button is on. */
  muted: boolean;
  pad: boolean;
  turnBased: boolean;
  /** Whether a game has the timer, its splits and the restart key. */
  speedrun: boolean;
  /** The player's name in online rooms. */
  name: string;
  soloKeys: KeyTable;
  partyKeys: KeyTable;
  /**
   * The editor's only draft in early releases. The editor converts it to a level and removes it.
   */
  levelDraft: string;
  /** Also from early releases: the code of the level last played, and the name of its draft. */
  editing: [level: string, draft: string];
}

const CHECKS: Record<keyof Preferences, (value: unknown) => boolean> = {
  language: (value) => value === 'en' || value === 'ko',
  theme: (value) => themeNames.includes(value as ThemeName) || isLazyTheme(value),
  snakeColor: (value) => typeof value === 'string' && Object.hasOwn(snakeColors, value),
  fruit: (value) => typeof value === 'boolean',
  motion: (value) => value === 'smooth' || value === 'step',
  sound: (value) => typeof value === 'boolean',
  muted: (value) => typeof value === 'boolean',
  pad: (value) => typeof value === 'boolean',
  turnBased: (value) => typeof value === 'boolean',
  speedrun: (value) => typeof value === 'boolean',
  name: (value) => typeof value === 'string',
  soloKeys: (value) => isKeyTable(value, 1),
  partyKeys: (value) => isKeyTable(value, 4),
  levelDraft: (value) => typeof value === 'string',
  editing: (value) =>
    Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === 'string'),
};

export const preferences = createPersistedStore<Preferences>(
  'preferences',
  (value, name) => Object.hasOwn(CHECKS, name) && CHECKS[name as keyof Preferences](value),
  { isReplaceable: true },
);

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function useShowsPad(): boolean {
  return preferences.useEntries().pad ?? isTouchScreen();
}
