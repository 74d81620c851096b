import { create } from 'zustand';
import { MODES } from '../rules/modes';
import type { Problem } from '../rules/problem';
import { recentLinks } from '../storage/recent-links';
import { savedGames } from '../storage/saved-games';
import { formatLink, hashOf, isPlace, NORMAL_GAME, parseLink, type Place } from './link';

export type Panel = 'modes' | 'settings' | 'records' | 'level' | 'code';

interface Navigation {
  link: string;
  place: Place | Problem;
  /** What is open over the game. */
  panel?: Panel;
}

export const useNavigation = create<Navigation>(() => ({
  link: NORMAL_GAME,
  place: { setup: { mode: 'classic' } },
}));

function remember(link: string, { setup, replay, race }: Place): void {
  recentLinks.set('last', replay ? undefined : link);
  if (replay || race || setup.day) return;
  recentLinks.set(setup.mode, link);
  if (!MODES[setup.mode].isWatched) recentLinks.set('home', link);
}

/** Where a visit with no link begins: the game that was cut off, or the rules last played. */
function homeLink(): string {
  const { last, home = NORMAL_GAME } = recentLinks.get();
  return last && savedGames.get()[last] ? last : home;
}

function readAddress(panel?: Panel): void {
  let link = location.hash.replace(/^#\/?/, '') || homeLink();
  const place = parseLink(link);
  if (isPlace(place)) {
    if (!place.replay && !place.race) link = formatLink(place.setup);
    history.replaceState(null, '', hashOf(link));
    remember(link, place);
  }
  const isSame = link === useNavigation.getState().link;
  useNavigation.setState(isSame ? { panel } : { link, place, panel });
}

/** Shows what the address names, now and whenever a link or the Back button changes it. */
export function followAddress(): void {
  readAddress();
  addEventListener('hashchange', () => readAddress());
}

/** Goes to a link, as a step that Back undoes. Any panel closes, unless it is named. */
export function go(link: string, panel?: Panel): void {
  if (hashOf(link) !== location.hash) history.pushState(null, '', hashOf(link));
  readAddress(panel);
}

export function showPanel(panel?: Panel): void {
  useNavigation.setState({ panel });
}

/** The whole address of a link, to give to someone else. */
export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}${hashOf(link)}`;
}
