// The two JSON files are what the first release wrote and read. They are never regenerated.
import { createGame, selectScore } from '@snake/core';
import { playReplay } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { formatLink, parseLink } from '../links/link';
import { toOptions } from '../rules/options';
import { useStorageError } from '../storage/storage-error';
import { preferences } from '../storage/preferences';
import { recentLinks } from '../storage/recent-links';
import { completedDailies, records } from '../storage/records';
import { savedGames } from '../storage/saved-games';
import links from './links.json';
import storage from './storage.json';

const SHELVES = {
  preferences,
  links: recentLinks,
  days: completedDailies,
  records,
  games: savedGames,
};

test.each(Object.entries(storage))('%s opens whole, and is left as it is', (key, text) => {
  localStorage[key] = text;
  expect(SHELVES[key.split(':')[1]].get()).toEqual(JSON.parse(text).state.entries);
  expect(useStorageError.getState().error).toBeUndefined();
  expect(localStorage[key]).toBe(text);
});

function endOf(replay) {
  const end = replay && playReplay(replay);
  return end && { ticks: end.tick, score: selectScore(end) };
}

test.each(links)('$link keeps its meaning', (released) => {
  const { setup, replay, race } = parseLink(released.link);
  expect({
    link: released.link,
    rules: formatLink(setup),
    options: JSON.stringify(createGame(toOptions(setup)).options),
    replay: endOf(replay),
    race: endOf(race),
  }).toEqual(released);
});
