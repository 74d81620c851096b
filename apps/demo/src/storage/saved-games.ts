import { formatGameRoute, parseLink, withDailyDate, type GameRoute } from '../links/link';
import { dayBefore, isDay, utcToday } from '../rules/daily';
import { MODES } from '../rules/modes';
import { matchesSetup } from '../rules/options';
import { decodeReplay } from '../twists/decoding-engine';
import { createPersistedStore } from './persisted-store';

const MAX_SAVED_GAMES = 20;

/** An unfinished game. Each has an id, so that several on the same rules can be kept. */
export interface SavedGame {
  /** A daily's link always has its date. */
  link: string;
  replay: string;
  /** The UTC day on which it began. */
  began: string;
  /** Missing in games from the first release, whose replays must be played to get the score. */
  figures?: { score: number; moves: number };
  /** Whether the player has taken over from the bot, in a bot mode. */
  isTakenOver?: boolean;
}

/** The first release stored only the replay's text, with the link as its id. */
type Stored = SavedGame | string;

function matchesLink(link: string, text: string): boolean {
  const { options } = decodeReplay(text);
  const { setup, race } = withDailyDate(parseLink(link) as GameRoute, options.seed);
  if (race) return JSON.stringify(race.options) === JSON.stringify(options);
  return matchesSetup(setup, options);
}

function isValid(stored: Stored, id: string): boolean {
  if (typeof stored === 'string') return matchesLink(id, stored);
  const { link, replay, began, figures } = stored;
  const hasFigures = !figures || [figures.score, figures.moves].every(Number.isInteger);
  return hasFigures && isDay(began) && matchesLink(link, replay);
}

export const savedGames = createPersistedStore<Record<string, Stored>>(
  'games',
  (stored, id) => isValid(stored as Stored, id),
  { isReplaceable: true },
);

export function upgradeSavedGame(stored: Stored, id: string): SavedGame {
  if (typeof stored !== 'string') return stored;
  const route = parseLink(id) as GameRoute;
  const dated = withDailyDate(route, decodeReplay(stored).options.seed);
  // The start date is known only for a daily that was opened as today's.
  const began = dated === route || route.race ? utcToday() : dated.setup.day!;
  return { link: formatGameRoute(dated), replay: stored, began };
}

/** Returns the saved games, most recent first. */
export function listSavedGames(entries = savedGames.get()): [id: string, game: SavedGame][] {
  return Object.entries(entries)
    .map(([id, stored]): [string, SavedGame] => [id, upgradeSavedGame(stored!, id)])
    .reverse();
}

/** Finds the route's saved game with this id, or else its most recent one. */
export function findSavedGame(
  route: GameRoute,
  id?: string,
): [id: string, game: SavedGame] | undefined {
  const link = formatGameRoute(withDailyDate(route));
  const games = listSavedGames().filter(([, game]) => game.link === link);
  return games.find(([other]) => other === id) ?? games[0];
}

/** The unfinished dailies of the day before `today`. Finishing one still counts for the streak. */
export function listYesterdaysDailies(today: string, entries = savedGames.get()): SavedGame[] {
  const yesterday = dayBefore(today);
  return listSavedGames(entries)
    .map(([, game]) => game)
    .filter(({ link, began }) => began === yesterday && link.includes(`&day=${yesterday}`));
}

/** For a daily with no date and no game today, the link to yesterday's unfinished game, if any. */
export function findYesterdaysLink(route: GameRoute): string | undefined {
  const today = utcToday();
  const link = formatGameRoute(withDailyDate(route, dayBefore(today)));
  if (link === formatGameRoute(route) || findSavedGame(route)) return undefined;
  return listYesterdaysDailies(today).find((game) => game.link === link)?.link;
}

/** Whether a bot was playing the game when it was saved. */
export function isBotGame({ link, isTakenOver }: SavedGame): boolean {
  const { setup, race } = parseLink(link) as GameRoute;
  return !!MODES[setup.mode].isBotMode && !race && !isTakenOver;
}

/** Above the limit, removes one game: the oldest bot game, or else the oldest game. */
export function removeOldestIfOverLimit(): void {
  if (Object.keys(savedGames.get()).length <= MAX_SAVED_GAMES) return;
  const others = listSavedGames().slice(1).reverse();
  const [oldest] = others.find(([, other]) => isBotGame(other)) ?? others[0]!;
  savedGames.set(oldest, undefined);
}

/** Removes a saved game, unless another tab has since saved a different replay for it. */
export function removeSavedGame(id: string, replay: string): void {
  const stored = savedGames.get()[id];
  if (stored && upgradeSavedGame(stored, id).replay === replay) savedGames.set(id, undefined);
}

/** Marks a game as the most recent, so that its link opens it. */
export function markAsLatest(id: string): void {
  const stored = savedGames.get()[id];
  if (typeof stored === 'object') savedGames.set(id, { ...stored });
}
