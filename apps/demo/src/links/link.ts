import type { Replay } from '@snake/core/replay';
import { findConflict } from '../rules/conflicts';
import { isDay, today } from '../rules/daily';
import { isDaily } from '../rules/modes';
import { needsEngine, simplify } from '../rules/options';
import { toProblem, type Problem } from '../rules/problem';
import type { Setup } from '../rules/setup';
import { isAdded } from '../twists/names';
import { decodeReplay } from '../twists/reader';
import { FIELDS, type Field } from './fields';
import { findReplayText, mendLink, withoutSpaces, withoutTail } from './mend';

/** What a link opens: a game, a replay to watch, or a race against one. */
export interface Place {
  setup: Setup;
  replay?: Replay<string>;
  race?: Replay<string>;
  /** The text of the replay or the race. */
  recording?: string;
}

export const NORMAL_GAME = 'mode=classic';

/** The slash marks a link as a route, so that nothing takes it for an anchor in the page. */
export function hashOf(link: string): string {
  return `#/${link}`;
}

/** The whole address of a link, to give to someone else. */
export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}${hashOf(link)}`;
}

/** The link in an address, or in its hash. */
export function linkIn(address: string): string {
  return address.replace(/^[^#]*#\/?/, '');
}

/** The text after an address's `#/`. */
export function formatLink(setup: Setup): string {
  const simple = simplify(setup);
  return Object.entries<Field<unknown>>(FIELDS)
    .flatMap(([name, { write = String }]) => {
      const value = simple[name as keyof Setup];
      return value === undefined ? [] : `${name}=${write(value)}`;
    })
    .join('&');
}

/** The link to an encoded replay, given the link to its rules. */
export function linkTo(use: 'replay' | 'race', rules: string, replay: string): string {
  return `${rules}&${use}=${replay}`;
}

/** The one spelling of a place's link. */
export function formatPlace({ setup, race, recording }: Place): string {
  const rules = formatLink(setup);
  return recording ? linkTo(race ? 'race' : 'replay', rules, recording) : rules;
}

/** A daily with no date is a new board each day. This gives it the date of the board with that seed. */
export function withDay(place: Place, seed: unknown = place.race?.options.seed): Place {
  const { setup } = place;
  if (!isDaily(setup.mode) || setup.day) return place;
  return { ...place, setup: { ...setup, day: isDay(`${seed}`) ? `${seed}` : today() } };
}

/** Whether the game at a place has to wait for the added twists. */
export function hasAddedTwists({ setup, replay, race }: Place): boolean {
  const recorded = replay ?? race;
  return recorded ? !!recorded.options.twists?.some(isAdded) : needsEngine(setup);
}

export function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function splitLink(link: string): [name: string, text: string][] {
  return link
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const [name, ...text] = pair.split('=');
      return [withoutSpaces(name!), text.join('=')];
    });
}

export function readVersion(pairs: [name: string, text: string][]): string {
  return withoutTail(new Map(pairs).get('v') ?? '1');
}

function readSetting(name: string, text: string): Partial<Setup> | Problem {
  if (!Object.hasOwn(FIELDS, name)) {
    return { explain: (words) => words.unknownSetting(shorten(name)) };
  }
  const { read, accepts, isOpenEnded } = FIELDS[name as keyof Setup];
  // A link that was shortened for show may have lost a digit, or a twist.
  if (isOpenEnded && text.includes('…')) return { explain: (words) => words.cutShort };
  const value = read(withoutSpaces(text)) ?? read(withoutTail(withoutSpaces(text)));
  if (value !== undefined) return { [name]: value };
  return { explain: (words) => words.badValue(name, shorten(text), accepts) };
}

/** Reads a link, or the hash of an address, as it is after any journey through chat or mail. */
export function parseLink(link: string): Place | Problem {
  const pairs = splitLink(mendLink(link));
  const version = readVersion(pairs);
  if (Number(version) > 1) return { explain: (words) => words.newerLink };

  const place: Place = { setup: { mode: 'classic' } };
  const seen = new Set<string>();
  for (const [name, text] of pairs) {
    if (name === 'v' && version === '1') continue;
    if (seen.has(name)) return { explain: (words) => words.repeated(shorten(name)) };
    seen.add(name);
    if (name === 'replay' || name === 'race') {
      place.recording = findReplayText(text);
      try {
        place[name] = decodeReplay(place.recording);
      } catch (error) {
        return toProblem(error);
      }
    } else {
      const setting = readSetting(name, text);
      if ('explain' in setting) return setting;
      Object.assign(place.setup, setting);
    }
  }
  if (place.replay && place.race) return { explain: (words) => words.replayAndRace };
  return findConflict(place.setup) ?? { ...place, setup: simplify(place.setup) };
}

export function isPlace(parsed: object): parsed is Place {
  return 'setup' in parsed;
}

export function isPlayable(link: unknown): link is string {
  return typeof link === 'string' && isPlace(parseLink(link));
}
