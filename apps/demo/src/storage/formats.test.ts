import { createReplay, createReplays, decodeReplay, encodeReplay } from '@snake/core/replay';
import { beforeEach, expect, test } from 'vitest';
import { parseLink } from '../links/link';
import { createSaveSlot } from '../recording/save-slot';
import { toOptions } from '../rules/options';
import { fullEngine } from '../twists/full-engine';
import { preferences } from './preferences';
import { recentLinks } from './recent-links';
import { isBetterRecord, completedDailies, records } from './records';
import { findSavedGame, savedGames } from './saved-games';

/** One tick of the classic game on seed 7. */
const REPLAY = 'S10007WStwAAA1oj8ugr';
const result = { score: 3, moves: 40, won: false, day: '2031-06-01', replay: REPLAY };
const game = {
  link: 'mode=classic',
  replay: REPLAY,
  began: '2031-06-01',
  figures: { score: 0, moves: 1 },
};
const KEYS = ['KeyI', 'KeyJ', 'KeyK', 'KeyL'];

beforeEach(() => localStorage.clear());

// The valid examples are formats that exist in players' browsers, and must always load.
test.each([
  {
    name: 'preferences',
    store: preferences,
    valid: {
      language: 'ko',
      theme: 'lcd',
      motion: 'step',
      pad: false,
      soloKeys: [KEYS],
      levelDraft: '#',
    },
    damaged: { sound: 'yes', partyKeys: [KEYS, KEYS, KEYS, KEYS], toString: 1 },
  },
  {
    name: 'links',
    store: recentLinks,
    valid: { home: 'mode=arcade&wrap=1', last: `mode=classic&race=${REPLAY}` },
    damaged: { maze: 'mode=maze&size=4x4', roam: 7 },
  },
  {
    name: 'records',
    store: records,
    valid: { 'mode=classic': result, 'mode=feast': { ...result, replay: null } },
    damaged: { 'mode=maze': { ...result, replay: 'S1' }, 'mode=roam': null, 'mode=chess': result },
  },
  {
    name: 'days',
    store: completedDailies,
    valid: { '2031-06-01': true },
    damaged: { Monday: true },
  },
  {
    name: 'games',
    store: savedGames,
    valid: { 'mode=classic': REPLAY, [`mode=classic&race=${REPLAY}`]: REPLAY, '1-2': game },
    damaged: {
      'mode=rivals': REPLAY,
      'mode=daily': REPLAY,
      'mode=maze': 'S1',
      'mode=chess': REPLAY,
      '1-3': { ...game, link: 'mode=roam' },
      '1-4': { ...game, figures: { score: '1' } },
      '1-5': null,
    },
  },
])('version 1 of $name loads, without its damaged entries', ({ name, store, valid, damaged }) => {
  const entries = { ...valid, ...damaged };
  localStorage[`snake-demo:${name}`] = JSON.stringify({ state: { entries }, version: 1 });
  expect(store.get()).toEqual(valid);
});

const saveNewGame = (saved) => createSaveSlot(undefined).write(saved);

test('the twenty latest unfinished games are kept', () => {
  const save = (count) =>
    saveNewGame({
      ...game,
      link: `mode=classic&foods=${count}`,
      replay: encodeReplay(createReplay({ food: { count } }, [])),
    });
  const loadGame = (link) => {
    const found = findSavedGame(parseLink(link));
    return found && decodeReplay(found[1].replay);
  };
  for (let count = 2; count <= 22; count++) save(count);
  expect(Object.keys(savedGames.get())).toHaveLength(20);
  expect(loadGame('mode=classic&foods=2')).toBeUndefined();
  expect(loadGame('mode=classic&foods=3').options.food.count).toBe(3);
});

test('a bot’s games never push out a person’s', () => {
  saveNewGame(game);
  for (let count = 0; count < 20; count++) saveNewGame({ ...game, link: 'mode=autopilot' });
  const saved = Object.values(savedGames.get());
  expect([saved.length, saved[0]]).toEqual([20, game]);
});

test('a higher score is a record, then a win, then a quicker win', () => {
  const won = { ...result, won: true };
  expect(isBetterRecord({ ...result, score: 0 }, undefined)).toBe(false);
  expect(isBetterRecord({ ...won, score: 0 }, undefined)).toBe(false);
  expect(isBetterRecord({ ...result, score: 4 }, won)).toBe(true);
  expect(isBetterRecord({ ...result, moves: 1 }, result)).toBe(false);
  expect(isBetterRecord({ ...won, moves: 99 }, result)).toBe(true);
  expect(isBetterRecord({ ...won, moves: 39 }, won)).toBe(true);
  expect(isBetterRecord(won, won)).toBe(false);
});

test('a game with added twists is valid in a page that has yet to load them', () => {
  const replays = createReplays(fullEngine);
  const link = 'mode=classic&twists=crates,portal&lives=2';
  const replay = replays.encodeReplay(replays.createReplay(toOptions(parseLink(link).setup), []));
  for (const [name, store, entries] of [
    ['records', records, { [link]: { ...result, replay } }],
    ['games', savedGames, { '1-2': { ...game, link, replay } }],
    ['preferences', preferences, { theme: 'reef', snakeColor: 'teal', fruit: true }],
  ]) {
    localStorage[`snake-demo:${name}`] = JSON.stringify({ state: { entries }, version: 1 });
    expect(store.get()).toEqual(entries);
  }
});

test('going on with a game removes no other, even above the limit', () => {
  savedGames.addAll(Object.fromEntries(Array.from({ length: 30 }, (_, id) => [`g${id}`, game])));
  const slot = createSaveSlot({ ...game, id: 'g0' });
  slot.write(game);
  slot.write({ ...game });
  expect(Object.keys(savedGames.get())).toHaveLength(30);
});
