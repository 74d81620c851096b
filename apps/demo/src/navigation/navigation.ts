import { create } from 'zustand';
import {
  formatLink,
  formatPlace,
  isPlace,
  linkIn,
  parseLink,
  withDay,
  type Place,
} from '../links/link';
import { mendLink } from '../links/mend';
import { formatPage, isPage, parsePage, type Page } from '../links/page';
import type { Problem } from '../rules/problem';
import type { Setup } from '../rules/setup';
import { preferences } from '../storage/preferences';
import { findHome, recentLinks, rememberChoice, type Choice } from '../storage/recent-links';
import { addChange, addStep, currentStep, replaceStep, watchHistory, type Step } from './history';

export type Panel = 'modes' | 'settings' | 'records' | 'level' | 'code';

/**
 * Which game a place opens with. `latest` is the unfinished one, if there is one. `as-left` is the
 * same, unless the place was left at a result.
 */
export type Wanted = 'latest' | 'as-left' | 'new' | { id: string };

/** One stay at a place. A screen lasts as long as its visit. */
export interface Visit {
  key: number;
  link: string;
  place: Place | Page | Problem;
  wanted: Wanted;
  /** The date of the board, in the daily. */
  day?: string;
}

interface Navigation {
  visit: Visit;
  /** What is open over the game. */
  panel?: Panel;
}

export const useNavigation = create<Navigation>(() => ({
  visit: { key: 0, link: '', place: { setup: { mode: 'classic' } }, wanted: 'latest' },
}));

function plan(address: string, wanted: Wanted): Visit {
  const key = useNavigation.getState().visit.key + 1;
  const place = parsePage(address) ?? parseLink(address);
  if (isPage(place)) return { key, link: formatPage(place), place, wanted };
  if (!isPlace(place)) return { key, link: address, place, wanted };
  return { key, link: formatPlace(place), place, wanted, day: withDay(place).setup.day };
}

/** A link to the game that is already there leaves it be, unless it is yesterday's daily. */
function arrive(next: Visit, choice?: Choice, panel?: Panel): void {
  const { visit } = useNavigation.getState();
  const { link, place, day, wanted } = next;
  if (isPlace(place)) recentLinks.set('last', place.replay ? undefined : link);
  if (choice) rememberChoice(choice);
  const isThere =
    link === visit.link && (wanted === 'as-left' || (wanted === 'latest' && day === visit.day));
  useNavigation.setState({ visit: isThere ? visit : next, panel });
}

function choose(setup: Setup, turnBased = preferences.get().turnBased): Choice {
  return { setup, turnBased };
}

/** Opens an address that came from outside. Its settings are played, and not remembered. */
function openAddress(): void {
  const given = linkIn(location.hash);
  const home = mendLink(given) ? undefined : findHome();
  const next = plan(home?.link ?? given, 'latest');
  const { link, place } = next;
  if (isPage(place)) replaceStep(link, { ...currentStep() });
  if (isPlace(place)) {
    // The choice is for Back to return to. After a reload, the step has its own.
    replaceStep(link, home?.isOwn ? { choice: choose(place.setup) } : { ...currentStep() });
  }
  arrive(next);
}

let isAtSpareStep = false;

function followHistory(): void {
  const step = currentStep();
  const wasSpare = isAtSpareStep;
  isAtSpareStep = !!step?.isSpare;
  if (!step) return openAddress();

  const { visit, panel } = useNavigation.getState();
  const next = plan(linkIn(location.hash), 'as-left');
  const isThere = next.link === visit.link;
  arrive(next, isThere ? undefined : step.choice);
  // The panel was closed some other way, so Back has yet to do anything.
  if (isThere && wasSpare && !panel) history.back();
}

/** Shows what the address names, now and whenever the address bar or the Back button changes it. */
export function followAddress(): void {
  openAddress();
  isAtSpareStep = !!currentStep()?.isSpare;
  watchHistory(followHistory);
}

export interface Going {
  /** Which game to open there. @default 'latest' */
  wanted?: Wanted;
  /** Settings to remember as the person's own. */
  own?: Setup;
}

/** Goes to a link, as a step that Back undoes, and closes any panel. */
export function go(link: string, { wanted = 'latest', own }: Going = {}): void {
  const next = plan(link, wanted);
  const choice = own && choose(own);
  if (next.link !== useNavigation.getState().visit.link) {
    addStep(next.link, { choice });
    isAtSpareStep = false;
  }
  arrive(next, choice);
}

/** Applies and remembers a change to the named setting, with the settings still open. */
export function changeSetup(name: string, setup: Setup, turnBased?: boolean): void {
  const next = plan(formatLink(setup), 'latest');
  const choice = choose(setup, turnBased);
  if (next.link !== useNavigation.getState().visit.link) {
    addChange(name, next.link, { choice });
    isAtSpareStep = false;
  }
  arrive(next, choice, 'settings');
}

/** Gives the screen that is showing another address, and leaves it running. */
export function readdress(link: string, step: Step): void {
  replaceStep(link, { ...currentStep(), ...step });
  useNavigation.setState(({ visit }) => ({ visit: { ...visit, link } }));
}

export function openPanel(panel: Panel): void {
  addStep(useNavigation.getState().visit.link, { ...currentStep(), isSpare: true });
  isAtSpareStep = true;
  useNavigation.setState({ panel });
}

/** The spare step stays. Going back over it now would race with whatever the person does next. */
export function closePanel(): void {
  useNavigation.setState({ panel: undefined });
}
