import { formatLink, isPlayable, NORMAL_GAME, parseLink, type Place } from '../links/link';
import { MODES } from '../rules/modes';
import type { Mode, Setup } from '../rules/setup';
import { preferences } from './preferences';
import { findGame } from './saved-games';
import { createShelf } from './shelf';

/** Each mode's settings and the `home` rules, as this person chose them, and the `last` link opened. */
export const recentLinks = createShelf<Record<Mode | 'last' | 'home', string>>('links', isPlayable);

/** What a person has chosen, as opposed to what a link has handed them. */
export interface Choice {
  setup: Setup;
  /** Left out until they have switched it on or off. */
  turnBased?: boolean;
}

export function rememberChoice({ setup, turnBased }: Choice): void {
  preferences.set('turnBased', turnBased);
  if (setup.day) return;
  const link = formatLink(setup);
  recentLinks.set(setup.mode, link);
  if (!MODES[setup.mode].isWatched) recentLinks.set('home', link);
}

/** The settings that this person last chose for a mode. */
export function recallSetup(mode: Mode): Setup {
  const link = recentLinks.get()[mode];
  return link ? (parseLink(link) as Place).setup : { mode };
}

/**
 * Someone who needs turn-based play needs it in every mode, so their switch outranks what any mode
 * remembers. Until they have used it, the game that they come from decides.
 */
export function withTurns(setup: Setup, from?: Setup): Setup {
  if (!MODES[setup.mode].settings.includes('turns')) return setup;
  return { ...setup, turns: preferences.get().turnBased ?? (from?.turns || setup.turns) };
}

/** Where a visit with no link begins: the game that was cut off, or the rules last chosen. */
export function findHome(): { link: string; isOwn: boolean } {
  const { last, home = NORMAL_GAME } = recentLinks.get();
  if (last && findGame(parseLink(last) as Place)) return { link: last, isOwn: last === home };
  return { link: formatLink(withTurns((parseLink(home) as Place).setup)), isOwn: true };
}
