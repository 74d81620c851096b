import { formatLink, isPlayableLink, CLASSIC_LINK, parseLink, type GameRoute } from '../links/link';
import { MODES } from '../rules/modes';
import type { Mode, Setup } from '../rules/setup';
import { preferences } from './preferences';
import { findSavedGame } from './saved-games';
import { createPersistedStore } from './persisted-store';

/** Each mode's settings and the `home` rules, as this person chose them, and the `last` link opened. */
export const recentLinks = createPersistedStore<Record<Mode | 'last' | 'home', string>>(
  'links',
  isPlayableLink,
);

/** What a person has chosen, as opposed to what a link has handed them. */
export interface ChosenSettings {
  setup: Setup;
  /** Left out until they have switched it on or off. */
  turnBased?: boolean;
}

export function saveChosenSettings({ setup, turnBased }: ChosenSettings): void {
  preferences.set('turnBased', turnBased);
  if (setup.day) return;
  const link = formatLink(setup);
  recentLinks.set(setup.mode, link);
  if (!MODES[setup.mode].isBotMode) recentLinks.set('home', link);
}

/** The settings that this person last chose for a mode. */
export function getLastSetup(mode: Mode): Setup {
  const link = recentLinks.get()[mode];
  return link ? (parseLink(link) as GameRoute).setup : { mode };
}

/**
 * Someone who needs turn-based play needs it in every mode, so their switch outranks what any mode
 * remembers. Until they have used it, the game that they come from decides.
 */
export function withTurnBasedPreference(setup: Setup, from?: Setup): Setup {
  if (!MODES[setup.mode].settings.includes('turns')) return setup;
  return { ...setup, turns: preferences.get().turnBased ?? (from?.turns || setup.turns) };
}

/** Where a visit with no link begins: the game that was cut off, or the rules last chosen. */
export function findStartLink(): { link: string; isOwn: boolean } {
  const { last, home = CLASSIC_LINK } = recentLinks.get();
  if (last && findSavedGame(parseLink(last) as GameRoute))
    return { link: last, isOwn: last === home };
  return {
    link: formatLink(withTurnBasedPreference((parseLink(home) as GameRoute).setup)),
    isOwn: true,
  };
}
