import { decodeReplay, encodeReplay, type Replay } from '@snake/core/replay';
import { parseLink, type Place } from '../links/link';
import { isPlayedBy } from '../rules/options';
import { createShelf } from './shelf';

const MAX_SAVED_GAMES = 20;

function belongsTo(link: string, { options }: Replay): boolean {
  const { setup, race } = parseLink(link) as Place;
  if (race) return JSON.stringify(race.options) === JSON.stringify(options);
  return isPlayedBy({ day: `${options.seed}`, ...setup }, options);
}

/** The unfinished game at each link, as the text of its replay. */
export const savedGames = createShelf<Record<string, string>>('games', (text, link) =>
  belongsTo(link, decodeReplay(text as string)),
);

export function loadGame(link: string): Replay | undefined {
  const text = savedGames.get()[link];
  return text ? decodeReplay(text) : undefined;
}

export function saveGame(link: string, replay: Replay | null): void {
  savedGames.set(link, replay ? encodeReplay(replay) : undefined);
  for (const old of Object.keys(savedGames.get()).slice(0, -MAX_SAVED_GAMES)) {
    savedGames.set(old, undefined);
  }
}
