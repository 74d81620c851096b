import { formatLink, isPlayableLink, CLASSIC_LINK, parseLink, type GameRoute } from '../links/link';
import { MODES } from '../rules/modes';
import type { Mode, Setup } from '../rules/setup';
import { preferences } from './preferences';
import { findSavedGame, findYesterdaysLink } from './saved-games';
import { createPersistedStore } from './persisted-store';

/**
 * Saved links: the settings last chosen for each mode, the mode last chosen (`home`), and the link
 * last opened (`last`).
 */
export const recentLinks = createPersistedStore<Record<Mode | 'last' | 'home', string>>(
  'links',
  isPlayableLink,
  { isReplaceable: true },
);

/** Saves settings that the player chose in the demo. Settings that come from a link aren't saved. */
export function saveChosenSetup(setup: Setup): void {
  if (setup.day) return;
  const link = formatLink(setup);
  recentLinks.set(setup.mode, link);
  if (!MODES[setup.mode].isBotMode) recentLinks.set('home', link);
}

/** Everything that choosing settings for one mode can change in storage. */
export interface SettingsSnapshot {
  mode: Mode;
  modeLink?: string;
  homeLink?: string;
  turnBased?: boolean;
}

export function takeSettingsSnapshot(mode: Mode): SettingsSnapshot {
  const { [mode]: modeLink, home: homeLink } = recentLinks.get();
  return { mode, modeLink, homeLink, turnBased: preferences.get().turnBased };
}

export function restoreSettingsSnapshot(snapshot: SettingsSnapshot): void {
  recentLinks.set(snapshot.mode, snapshot.modeLink);
  recentLinks.set('home', snapshot.homeLink);
  preferences.set('turnBased', snapshot.turnBased);
}

/** The settings that the player last chose for a mode. */
export function getLastSetup(mode: Mode): Setup {
  const link = recentLinks.get()[mode];
  return link ? (parseLink(link) as GameRoute).setup : { mode };
}

/**
 * Applies the turn-based switch, which is shared by all modes for accessibility. If the player has
 * never used it, the setting is taken from `from`, the game that they are leaving.
 */
export function applyTurnBasedPreferenceToSetup(setup: Setup, from?: Setup): Setup {
  if (!MODES[setup.mode].settings.includes('turns')) return setup;
  return { ...setup, turns: preferences.get().turnBased ?? (from?.turns || setup.turns) };
}

/** The link to open when the URL has none: the interrupted game, or else the rules last chosen. */
export function findStartLink(): string {
  const { last, home = CLASSIC_LINK } = recentLinks.get();
  if (last) {
    const route = parseLink(last) as GameRoute;
    if (findSavedGame(route) || findYesterdaysLink(route)) return last;
  }
  return formatLink(applyTurnBasedPreferenceToSetup((parseLink(home) as GameRoute).setup));
}
