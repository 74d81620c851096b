import { linkToHash } from '../links/link';
import type { SettingsSnapshot } from '../storage/recent-links';

/** What the demo stores in `history.state`. */
export interface HistoryState {
  /** Whether the entry exists only so that Back closes a panel or a form. */
  isPanelEntry?: boolean;
  /** The saved settings as they were at this entry. Back and Forward restore them. */
  settings?: SettingsSnapshot;
  /** The date of the daily board that this entry opened. */
  day?: string;
  /** The player's name in an online room, so that a reload rejoins it. */
  guest?: string;
}

/** WebKit throws after 100 history calls in 10 s, which holding a key or a spinner would reach. */
const DEBOUNCE_MS = 400;

/** Quick changes to the same setting are merged into one history entry. */
let pendingChange: { name: string; timer: number; write?: () => void } | undefined;

function flushPendingChange(): void {
  clearTimeout(pendingChange?.timer);
  pendingChange?.write?.();
  pendingChange = undefined;
}

/** Returns `null` for an entry that the browser made, such as for a typed URL. */
export function getHistoryState(): HistoryState | null {
  return history.state;
}

export function replaceHistoryEntry(link: string, state: HistoryState): void {
  history.replaceState(state, '', linkToHash(link));
}

/** Adds a history entry. It replaces the current one if that is a panel's, or has the same URL. */
export function pushHistoryEntry(link: string, state: HistoryState): void {
  flushPendingChange();
  const isSameUrl = !state.isPanelEntry && linkToHash(link) === location.hash;
  if (getHistoryState()?.isPanelEntry || isSameUrl) replaceHistoryEntry(link, state);
  else history.pushState(state, '', linkToHash(link));
}

/**
 * Adds a history entry for a changed setting, or updates the last one if the same setting just
 * changed.
 */
export function pushSettingChange(name: string, link: string, state: HistoryState): void {
  const joins = pendingChange?.name === name;
  if (joins) clearTimeout(pendingChange!.timer);
  else pushHistoryEntry(link, state);
  const write = joins ? () => replaceHistoryEntry(link, state) : undefined;
  pendingChange = { name, write, timer: window.setTimeout(flushPendingChange, DEBOUNCE_MS) };
}

/** Calls the listener when Back, Forward or the address bar changes the history entry. */
export function watchHistory(listener: () => void): void {
  addEventListener('popstate', () => {
    // A pending write was meant for the previous entry.
    delete pendingChange?.write;
    flushPendingChange();
    listener();
  });
}
