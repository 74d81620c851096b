import { linkToHash } from '../links/link';
import type { Setup } from '../rules/setup';
import type { ChosenSettings } from '../storage/recent-links';

/** What the demo keeps with each of its steps in the browser's history. */
export interface HistoryState {
  /** Whether it is there only so that Back has a panel to close. */
  isPanelEntry?: boolean;
  /** What the person had chosen by then, if the link was their choice. */
  choice?: ChosenSettings;
  /** The name under which they entered an online room, so that a reload goes straight back in. */
  guest?: string;
  /** The settings that they last gave that room. The room itself knows only the library's options. */
  given?: { code: string; setup: Setup };
}

/** WebKit throws at 100 history calls in 10 s, which a held key or spinner would reach. */
const DEBOUNCE_MS = 400;

/** Changes to one setting that follow each other closely. They make one step between them. */
let pendingChange: { name: string; timer: number; write?: () => void } | undefined;

function flushPendingChange(): void {
  clearTimeout(pendingChange?.timer);
  pendingChange?.write?.();
  pendingChange = undefined;
}

/** `null` for a step that the browser made, as it does for an address that is typed. */
export function getHistoryState(): HistoryState | null {
  return history.state;
}

export function replaceHistoryEntry(link: string, state: HistoryState): void {
  history.replaceState(state, '', linkToHash(link));
}

/** Adds a step, in the place of a spare one. */
export function pushHistoryEntry(link: string, state: HistoryState): void {
  flushPendingChange();
  const isSameUrl = !state.isPanelEntry && linkToHash(link) === location.hash;
  if (getHistoryState()?.isPanelEntry || isSameUrl) replaceHistoryEntry(link, state);
  else history.pushState(state, '', linkToHash(link));
}

/** Adds a step for a change to the named setting, or joins the one that is still being made. */
export function pushSettingChange(name: string, link: string, state: HistoryState): void {
  const joins = pendingChange?.name === name;
  if (joins) clearTimeout(pendingChange!.timer);
  else pushHistoryEntry(link, state);
  const write = joins ? () => replaceHistoryEntry(link, state) : undefined;
  pendingChange = { name, write, timer: window.setTimeout(flushPendingChange, DEBOUNCE_MS) };
}

/** Calls the listener when Back, Forward or the address bar has moved to another step. */
export function watchHistory(listener: () => void): void {
  addEventListener('popstate', () => {
    // What was waiting to be written belongs to the step that has been left.
    delete pendingChange?.write;
    flushPendingChange();
    listener();
  });
}
