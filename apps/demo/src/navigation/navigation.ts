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
  restoreSettingsSnapshot,
  saveChosenSetup,
  takeSettingsSnapshot,
} from '../storage/recent-links';
import { findYesterdaysLink } from '../storage/saved-games';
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
 * Which game a route opens. `latest` is its most recent unfinished game, if there is one. `as-left`
 * is the same, except that it shows the result again if the player left the route at a result.
 */
export type GameToOpen = 'latest' | 'as-left' | 'new' | { id: string };

/** What the app is showing. A new `key` remounts the screen. */
export interface AppLocation {
  key: number;
  link: string;
  route: GameRoute | PageRoute | Problem;
  gameToOpen: GameToOpen;
  /** The date of the daily board. */
  day?: string;
}

interface Navigation {
  current: AppLocation;
  /** The panel that is open over the game. */
  panel?: PanelName;
  /** Whether the current screen shows a form that Back closes. */
  isFormOpen?: boolean;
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

/** Navigating to the current link keeps its game running, unless the daily's date has changed. */
function showLocation(next: AppLocation, panel?: PanelName): void {
  const { current } = useNavigation.getState();
  const { link, route, day, gameToOpen } = next;
  if (isGameRoute(route)) recentLinks.set('last', route.replay ? undefined : link);

  const isThere =
    link === current.link &&
    (gameToOpen === 'as-left' || (gameToOpen === 'latest' && day === current.day));
  useNavigation.setState({ current: isThere ? current : next, panel });
}

function createHistoryState({ route, day }: AppLocation): HistoryState {
  return isGameRoute(route) ? { settings: takeSettingsSnapshot(route.setup.mode), day } : {};
}

/** Opens a URL that came from outside the app. Its settings are used but not saved. */
function openCurrentUrl(): void {
  const given = linkFromUrl(location.hash);
  const state = getHistoryState();
  let next = createLocation(repairLink(given) ? given : findStartLink(), 'latest');

  // After midnight, a daily goes on with its unfinished game, unless this tab had moved on to today's.
  const yesterdaysLink = isGameRoute(next.route) && findYesterdaysLink(next.route);
  if (yesterdaysLink && state?.day !== next.day) next = createLocation(yesterdaysLink, 'latest');

  if (isGameRoute(next.route) || isPageRoute(next.route)) {
    replaceHistoryEntry(next.link, { ...state, ...createHistoryState(next) });
  }
  showLocation(next);
}

let isAtPanelEntry = false;
let leaveGuard: { state: HistoryState; ask: (leave: () => void) => void } | undefined;

/**
 * Calls `ask` instead of leaving the current screen by a link or by Back. `state` is the screen's
 * history state. Returns a function that removes the guard.
 */
export function guardLeaving(state: HistoryState, ask: (leave: () => void) => void): () => void {
  leaveGuard = { state, ask };
  return () => (leaveGuard = undefined);
}

function askToLeave(leave: () => void): void {
  leaveGuard!.ask(() => {
    leaveGuard = undefined;
    leave();
  });
}

function handlePopState(): void {
  const state = getHistoryState();
  const wasPanelEntry = isAtPanelEntry;
  isAtPanelEntry = !!state?.isPanelEntry;
  const { current, panel, isFormOpen } = useNavigation.getState();
  const next = createLocation(linkFromUrl(location.hash), 'as-left');
  const isThere = next.link === current.link;
  if (leaveGuard && !isThere) {
    // The browser has already moved, so return to the screen's address while the question is open.
    pushHistoryEntry(current.link, leaveGuard.state);
    isAtPanelEntry = false;
    return askToLeave(() => history.back());
  }
  if (!state) return openCurrentUrl();

  if (!isThere && state.settings) restoreSettingsSnapshot(state.settings);
  showLocation(next);
  // Back has closed either a panel that was over the form, or the form.
  if (isFormOpen) return panel ? openForm() : closeForm();
  // The panel was already closed, so this Back changed nothing visible. Go back once more.
  if (isThere && wasPanelEntry && !panel) history.back();
}

/** Opens the current URL, and follows later changes from the address bar, Back and Forward. */
export function startNavigation(): void {
  openCurrentUrl();
  isAtPanelEntry = !!getHistoryState()?.isPanelEntry;
  watchHistory(handlePopState);
}

export interface OpenGameOptions {
  /** Which game to open there. @default 'latest' */
  gameToOpen?: GameToOpen;
  /** Settings to save as the player's own choice. */
  setupToRemember?: Setup;
}

/** Opens a link, adds a history entry for it and closes any panel. */
export function navigate(
  link: string,
  { gameToOpen = 'latest', setupToRemember }: OpenGameOptions = {},
): void {
  const next = createLocation(link, gameToOpen);
  if (setupToRemember) saveChosenSetup(setupToRemember);
  if (next.link !== useNavigation.getState().current.link) {
    if (leaveGuard) return askToLeave(() => navigate(link, { gameToOpen, setupToRemember }));
    pushHistoryEntry(next.link, createHistoryState(next));
    isAtPanelEntry = false;
  } else {
    replaceHistoryEntry(next.link, { ...getHistoryState(), ...createHistoryState(next) });
  }
  showLocation(next);
}

/** Applies and saves a change to the named setting. The settings panel stays open. */
export function changeSetup(name: string, setup: Setup, turnBased?: boolean): void {
  const next = createLocation(formatLink(setup), 'latest');
  if (turnBased !== undefined) preferences.set('turnBased', turnBased);
  saveChosenSetup(setup);
  if (next.link !== useNavigation.getState().current.link) {
    pushSettingChange(name, next.link, createHistoryState(next));
    isAtPanelEntry = false;
  }
  showLocation(next, 'settings');
}

/** Changes the URL of the current screen without remounting it. */
export function replaceLink(link: string, state: HistoryState): void {
  replaceHistoryEntry(link, { ...getHistoryState(), ...state });
  useNavigation.setState(({ current }) => ({ current: { ...current, link } }));
}

function pushPanelEntry(): void {
  pushHistoryEntry(useNavigation.getState().current.link, {
    ...getHistoryState(),
    isPanelEntry: true,
  });
  isAtPanelEntry = true;
}

export function openPanel(panel: PanelName): void {
  pushPanelEntry();
  useNavigation.setState({ panel });
}

export function openForm(): void {
  pushPanelEntry();
  useNavigation.setState({ isFormOpen: true });
}

export function closeForm(): void {
  useNavigation.setState({ isFormOpen: false });
}

/**
 * Keeps the panel's history entry. `history.back()` is async, and would race with the next action.
 */
export function hidePanel(): void {
  useNavigation.setState({ panel: undefined });
}
