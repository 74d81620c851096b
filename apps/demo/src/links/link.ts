import type { Replay } from '@snake/core/replay';
import { findConflict } from '../rules/conflicts';
import { isDay, utcToday } from '../rules/daily';
import { isDaily } from '../rules/modes';
import { needsFullEngine, omitDefaults } from '../rules/options';
import { toProblem, type Problem } from '../rules/problem';
import type { Setup } from '../rules/setup';
import { isLazyTwist } from '../twists/names';
import { decodeReplay } from '../twists/decoding-engine';
import { LINK_FIELDS, type LinkField } from './link-fields';
import { decodePlayerNames, encodePlayerNames } from './player-names';
import {
  extractReplayText,
  repairLink,
  removeSpaces,
  trimTrailingPunctuation,
} from './repair-link';

/** What a link opens: a game, a replay to watch, or a race against one. */
export interface GameRoute {
  setup: Setup;
  replay?: Replay<string>;
  race?: Replay<string>;
  /** The text of the replay or the race. */
  replayText?: string;
  /** The players' names, in the replay of an online game. */
  names?: string[];
}

export const CLASSIC_LINK = 'mode=classic';

/** The slash stops browsers from treating the hash as an anchor in the page. */
export function linkToHash(link: string): string {
  return `#/${link}`;
}

/** The absolute URL of a link, for sharing. */
export function linkToUrl(link: string): string {
  return `${location.origin}${location.pathname}${linkToHash(link)}`;
}

/** Extracts the link from a URL or a hash. */
export function linkFromUrl(address: string): string {
  return address.replace(/^[^#]*#\/?/, '');
}

/** Formats a setup as a link, which is the text after `#/` in the URL. */
export function formatLink(setup: Setup): string {
  const simple = omitDefaults(setup);
  return Object.entries<LinkField<unknown>>(LINK_FIELDS)
    .flatMap(([name, { write = String }]) => {
      const value = simple[name as keyof Setup];
      return value === undefined ? [] : `${name}=${write(value)}`;
    })
    .join('&');
}

/** The link that watches or races a replay. `rules` is the link to the game's setup. */
export function formatReplayLink(use: 'replay' | 'race', rules: string, replay: string): string {
  return `${rules}&${use}=${replay}`;
}

/** The canonical link of a route. */
export function formatGameRoute({ setup, race, replayText, names }: GameRoute): string {
  const rules = formatLink(setup) + (names ? `&names=${encodePlayerNames(names)}` : '');
  return replayText ? formatReplayLink(race ? 'race' : 'replay', rules, replayText) : rules;
}

/** Fills in a daily's missing date: from the seed if that is a date, and otherwise today. */
export function withDailyDate(
  route: GameRoute,
  seed: unknown = route.race?.options.seed,
): GameRoute {
  const { setup } = route;
  if (!isDaily(setup.mode) || setup.day) return route;
  return { ...route, setup: { ...setup, day: isDay(`${seed}`) ? `${seed}` : utcToday() } };
}

/** Whether the route's game needs the twists that load on demand. */
export function usesLazyTwists({ setup, replay, race }: GameRoute): boolean {
  const recorded = replay ?? race;
  return recorded ? !!recorded.options.twists?.some(isLazyTwist) : needsFullEngine(setup);
}

export function truncate(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function splitLink(link: string): [name: string, text: string][] {
  return link
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const [name, ...text] = pair.split('=');
      return [removeSpaces(name!), text.join('=')];
    });
}

export function readVersion(pairs: [name: string, text: string][]): string {
  return trimTrailingPunctuation(new Map(pairs).get('v') ?? '1');
}

function readSetting(name: string, text: string): Partial<Setup> | Problem {
  if (!Object.hasOwn(LINK_FIELDS, name)) {
    return { explain: (words) => words.unknownSetting(truncate(name)) };
  }
  const { read, accepts, canBeTruncated: isOpenEnded } = LINK_FIELDS[name as keyof Setup];
  // Apps shorten long links with an ellipsis, which may have removed a digit or a twist.
  if (isOpenEnded && text.includes('…')) return { explain: (words) => words.cutShort };
  const value = read(removeSpaces(text)) ?? read(trimTrailingPunctuation(removeSpaces(text)));
  if (value !== undefined) return { [name]: value };
  return { explain: (words) => words.badValue(name, truncate(text), accepts) };
}

/** Parses a link or a URL's hash, after repairing any damage from chat or mail apps. */
export function parseLink(link: string): GameRoute | Problem {
  const pairs = splitLink(repairLink(link));
  const version = readVersion(pairs);
  if (Number(version) > 1) return { explain: (words) => words.newerLink };

  const route: GameRoute = { setup: { mode: 'classic' } };
  const seen = new Set<string>();
  for (const [name, text] of pairs) {
    if (name === 'v' && version === '1') continue;
    if (seen.has(name)) return { explain: (words) => words.repeated(truncate(name)) };
    seen.add(name);
    if (name === 'replay' || name === 'race') {
      route.replayText = extractReplayText(text);
      try {
        route[name] = decodeReplay(route.replayText);
      } catch (error) {
        return toProblem(error);
      }
    } else if (name === 'names' && pairs.some(([other]) => other === 'replay')) {
      route.names = decodePlayerNames(removeSpaces(text));
    } else {
      const setting = readSetting(name, text);
      if ('explain' in setting) return setting;
      Object.assign(route.setup, setting);
    }
  }
  if (route.replay && route.race) return { explain: (words) => words.replayAndRace };
  return findConflict(route.setup) ?? { ...route, setup: omitDefaults(route.setup) };
}

export function isGameRoute(parsed: object): parsed is GameRoute {
  return 'setup' in parsed;
}

export function isPlayableLink(link: unknown): link is string {
  return typeof link === 'string' && isGameRoute(parseLink(link));
}
