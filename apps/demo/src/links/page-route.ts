import type { Problem } from '../rules/problem';
import { readVersion, truncate, splitLink } from './link';
import {
  extractReplayText,
  repairLink,
  removeSpaces,
  trimTrailingPunctuation,
} from './repair-link';

/**
 * The fields that each page's link may have after `mode`, in the order in which they are written.
 */
const PAGE_FIELDS = {
  campaign: ['stage', 'replay', 'race'],
  online: ['room'],
} satisfies Record<string, string[]>;

export type PageName = keyof typeof PAGE_FIELDS;

/** A route to the campaign or to online play. The page loads on demand and validates `values`. */
export interface PageRoute {
  page: PageName;
  values: Partial<Record<string, string>>;
}

export function isPageRoute(parsed: object): parsed is PageRoute {
  return 'page' in parsed;
}

export function formatPageRoute({ page, values }: PageRoute): string {
  const given = PAGE_FIELDS[page].filter((name) => values[name] !== undefined);
  return [`mode=${page}`, ...given.map((name) => `${name}=${values[name]}`)].join('&');
}

function readValue(name: string, text: string): string {
  const isRecording = name === 'replay' || name === 'race';
  return isRecording ? extractReplayText(text) : trimTrailingPunctuation(removeSpaces(text));
}

/** Returns `undefined` if the link's mode isn't a page. */
export function parsePageRoute(link: string): PageRoute | Problem | undefined {
  const pairs = splitLink(repairLink(link));
  const mode = readValue('mode', new Map(pairs).get('mode') ?? '');
  const version = readVersion(pairs);
  if (!Object.hasOwn(PAGE_FIELDS, mode)) return;
  if (Number(version) > 1) return { explain: (words) => words.newerLink };

  const page: PageRoute = { page: mode as PageName, values: {} };
  const seen = new Set<string>();
  for (const [name, text] of pairs) {
    if (seen.has(name)) return { explain: (words) => words.repeated(truncate(name)) };
    seen.add(name);
    if (name === 'mode' || (name === 'v' && version === '1')) continue;
    if (!PAGE_FIELDS[page.page].includes(name)) {
      return { explain: (words) => words.notInMode(truncate(name), mode) };
    }
    // Apps shorten long links with an ellipsis, which may have removed a digit.
    if (text.includes('…')) return { explain: (words) => words.cutShort };
    page.values[name] = readValue(name, text);
  }
  return page;
}
