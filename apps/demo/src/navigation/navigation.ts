import { create } from 'zustand';
import {
  formatLink,
  formatGameRoute,
  isGameRoute,
  linkFromUrl,
  parseLink,
  withDailyDate,
  type GameRoute,
} from '../links/link';
import { repairLink } from '../links/repair-link';
import { formatPageRoute, isPageRoute, parsePageRoute, type PageRoute } from '../links/page-route';
import type { Problem } from '../rules/problem';
import type { Setup } from '../rules/setup';
import { preferences } from '../storage/preferences';
import {
  findStartLink,
  recentLinks,
  saveChosenSettings,
  type ChosenSettings,
} from '../storage/recent-links';
import {
  pushSettingChange,
  pushHistoryEntry,
  getHistoryState,
  replaceHistoryEntry,
  watchHistory,
  type HistoryState,
} from './history';

export type PanelName = 'modes' | 'settings' | 'records' | 'level' | 'code';

/**
 * Which game a place opens with. `latest` is the unfinished one, if there is one. `as-left` is the
 * same, unless the place was left at a result.
 */
export type GameToOpen = 'latest' | 'as-left' | 'new' | { id: string };

/** One stay at a place. A screen lasts as long as its visit. */
export interface AppLocation {
  key: number;
  link: string;
  route: GameRoute | PageRoute | Problem;
  gameToOpen: GameToOpen;
  /** The date of the board, in the daily. */
  day?: string;
}

interface Navigation {
  current: AppLocation;
  /** What is open over the game. */
  panel?: PanelName;
}

export const useNavigation = create<Navigation>(() => ({
  current: { key: 0, link: '', route: { setup: { mode: 'classic' } }, gameToOpen: 'latest' },
}));

function createLocation(address: string, gameToOpen: GameToOpen): AppLocation {
  const key = useNavigation.getState().current.key + 1;
  const route = parsePageRoute(address) ?? parseLink(address);
  if (isPageRoute(route)) return { key, link: formatPageRoute(route), route, gameToOpen };
  if (!isGameRoute(route)) return { key, link: address, route, gameToOpen };
  return {
    key,
    link: formatGameRoute(route),
    route,
    gameToOpen,
    day: withDailyDate(route).setup.day,
  };
}

/** A link to the game that is already there leaves it be, unless it is yesterday's daily. */
function showLocation(next: AppLocation, choice?: ChosenSettings, panel?: PanelName): void {
  const { current } = useNavigation.getState();
  const { link, route, day, gameToOpen } = next;
  if (isGameRoute(route)) recentLinks.set('last', route.replay ? undefined : link);
  if (choice) saveChosenSettings(choice);
  const isThere =
    link === current.link &&
    (gameToOpen === 'as-left' || (gameToOpen === 'latest' && day === current.day));
  useNavigation.setState({ current: isThere ? current : next, panel });
}

function toChosenSettings(setup: Setup, turnBased = preferences.get().turnBased): ChosenSettings {
  return { setup, turnBased };
}

/** Opens an address that came from outside. Its settings are played, and not remembered. */
function openCurrentUrl(): void {
  const given = linkFromUrl(location.hash);
  const home = repairLink(given) ? undefined : findStartLink();
  const next = createLocation(home?.link ?? given, 'latest');
  const { link, route } = next;
  if (isPageRoute(route)) replaceHistoryEntry(link, { ...getHistoryState() });
  if (isGameRoute(route)) {
    // The choice is for Back to return to. After a reload, the step has its own.
    replaceHistoryEntry(
      link,
      home?.isOwn ? { choice: toChosenSettings(route.setup) } : { ...getHistoryState() },
    );
  }
  showLocation(next);
}

let isAtPanelEntry = false;

function handlePopState(): void {
  const state = getHistoryState();
  const wasPanelEntry = isAtPanelEntry;
  isAtPanelEntry = !!state?.isPanelEntry;
  if (!state) return openCurrentUrl();

  const { current, panel } = useNavigation.getState();
  const next = createLocation(linkFromUrl(location.hash), 'as-left');
  const isThere = next.link === current.link;
  showLocation(next, isThere ? undefined : state.choice);
  // The panel was closed some other way, so Back has yet to do anything.
  if (isThere && wasPanelEntry && !panel) history.back();
}

/** Shows what the address names, now and whenever the address bar or the Back button changes it. */
export function startNavigation(): void {
  openCurrentUrl();
  isAtPanelEntry = !!getHistoryState()?.isPanelEntry;
  watchHistory(handlePopState);
}

export interface NavigateOptions {
  /** Which game to open there. @default 'latest' */
  gameToOpen?: GameToOpen;
  /** Settings to remember as the person's own. */
  setupToRemember?: Setup;
}

/** Goes to a link, as a step that Back undoes, and closes any panel. */
export function navigate(
  link: string,
  { gameToOpen = 'latest', setupToRemember }: NavigateOptions = {},
): void {
  const next = createLocation(link, gameToOpen);
  const choice = setupToRemember && toChosenSettings(setupToRemember);
  if (next.link !== useNavigation.getState().current.link) {
    pushHistoryEntry(next.link, { choice });
    isAtPanelEntry = false;
  }
  showLocation(next, choice);
}

/** Applies and remembers a change to the named setting, with the settings still open. */
export function changeSetup(name: string, setup: Setup, turnBased?: boolean): void {
  const next = createLocation(formatLink(setup), 'latest');
  const choice = toChosenSettings(setup, turnBased);
  if (next.link !== useNavigation.getState().current.link) {
    pushSettingChange(name, next.link, { choice });
    isAtPanelEntry = false;
  }
  showLocation(next, choice, 'settings');
}

/** Gives the screen that is showing another address, and leaves it running. */
export function replaceLink(link: string, state: HistoryState): void {
  replaceHistoryEntry(link, { ...getHistoryState(), ...state });
  useNavigation.setState(({ current }) => ({ current: { ...current, link } }));
}

export function openPanel(panel: PanelName): void {
  pushHistoryEntry(useNavigation.getState().current.link, {
    ...getHistoryState(),
    isPanelEntry: true,
  });
  isAtPanelEntry = true;
  useNavigation.setState({ panel });
}

/** The spare step stays. Going back over it now would race with whatever the person does next. */
export function closePanel(): void {
  useNavigation.setState({ panel: undefined });
}
