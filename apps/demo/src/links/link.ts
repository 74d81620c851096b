import { decodeReplay, type Replay } from '@snake/core/replay';
import { findConflict } from '../rules/conflicts';
import { simplify } from '../rules/options';
import { toProblem, type Problem } from '../rules/problem';
import type { Setup } from '../rules/setup';
import { FIELDS, type Field } from './fields';

/** What a link opens: a game, a replay to watch, or a race against one. */
export interface Place {
  setup: Setup;
  replay?: Replay;
  race?: Replay;
}

export const NORMAL_GAME = 'mode=classic';

/** The slash marks a link as a route, so that nothing takes it for an anchor in the page. */
export function hashOf(link: string): string {
  return `#/${link}`;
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

function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function parseLink(link: string): Place | Problem {
  const parameters = new URLSearchParams(link);
  if (Number(parameters.get('v')) > 1) return { explain: (words) => words.newerLink };
  if (parameters.get('v') === '1') parameters.delete('v');

  const setup: Setup = { mode: 'classic' };
  const recordings: Omit<Place, 'setup'> = {};
  for (const [name, text] of parameters) {
    if (parameters.getAll(name).length > 1) {
      return { explain: (words) => words.repeated(shorten(name)) };
    }
    if (name === 'replay' || name === 'race') {
      try {
        recordings[name] = decodeReplay(text);
      } catch (error) {
        return toProblem(error);
      }
    } else if (Object.hasOwn(FIELDS, name)) {
      const { read, accepts } = FIELDS[name as keyof Setup];
      const value = read(text);
      if (value === undefined) {
        return { explain: (words) => words.badValue(name, shorten(text), accepts) };
      }
      Object.assign(setup, { [name]: value });
    } else {
      return { explain: (words) => words.unknownSetting(shorten(name)) };
    }
  }
  if (recordings.replay && recordings.race) return { explain: (words) => words.replayAndRace };
  return findConflict(setup) ?? { setup: simplify(setup), ...recordings };
}

export function isPlace(parsed: Place | Problem): parsed is Place {
  return 'setup' in parsed;
}

export function isPlayable(link: unknown): link is string {
  return typeof link === 'string' && isPlace(parseLink(link));
}
