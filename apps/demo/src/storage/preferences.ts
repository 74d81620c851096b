import { snakeColors, themeNames, type Motion, type ThemeName } from '@snake/react';
import { isKeyTable, type KeyTable } from '../rules/keys';
import { createPersistedStore } from './persisted-store';

/** The themes that aren't built in, and load on demand. */
export const LAZY_THEMES = ['reef', 'candy', 'cosmos'] as const;

export type LazyTheme = (typeof LAZY_THEMES)[number];
export type ThemeChoice = ThemeName | LazyTheme;
export type SnakeColor = keyof typeof snakeColors;

export function isLazyTheme(theme: unknown): theme is LazyTheme {
  return LAZY_THEMES.includes(theme as LazyTheme);
}

/** Choices that belong to the person, not to the rules. One that is left out follows the device. */
export interface Preferences {
  language: 'en' | 'ko';
  theme: ThemeChoice;
  snakeColor: SnakeColor;
  /** Whether the food is mixed fruit. */
  fruit: boolean;
  motion: Motion;
  sound: boolean;
  pad: boolean;
  turnBased: boolean;
  /** Whether a game has the timer, its splits and the restart key. */
  speedrun: boolean;
  /** What others see in an online room. */
  name: string;
  soloKeys: KeyTable;
  partyKeys: KeyTable;
  /** The one draft of the first releases. The editor makes a level of it, and removes it. */
  levelDraft: string;
  /** Goes with that draft: a level's code, and the name of the draft that it was played from. */
  editing: [level: string, draft: string];
}

const CHECKS: Record<keyof Preferences, (value: unknown) => boolean> = {
  language: (value) => value === 'en' || value === 'ko',
  theme: (value) => themeNames.includes(value as ThemeName) || isLazyTheme(value),
  snakeColor: (value) => typeof value === 'string' && Object.hasOwn(snakeColors, value),
  fruit: (value) => typeof value === 'boolean',
  motion: (value) => value === 'smooth' || value === 'step',
  sound: (value) => typeof value === 'boolean',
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
);

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function useShowsPad(): boolean {
  return preferences.useEntries().pad ?? isTouchScreen();
}
