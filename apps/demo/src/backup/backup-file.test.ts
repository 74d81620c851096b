import { createReplay, encodeReplay } from '@snake/core/replay';
import { beforeEach, expect, test, vi } from 'vitest';
import { getBestRuns, saveIfBestRun } from '../campaign/progress/best-runs';
import { play, STAGES } from '../campaign/testing/small-campaign';
import { emptyDraft } from '../editor/draft/draft';
import { savedLevels } from '../editor/my-levels/saved-levels';
import { bestSplits } from '../storage/best-splits';
import { preferences } from '../storage/preferences';
import { completedDailies, records } from '../storage/records';
import { listSavedGames, savedGames } from '../storage/saved-games';
import { createBackupFile, loadBackupFile } from './backup-file';

vi.mock('../stages/stages', () => import('../campaign/testing/small-campaign'));

const LINK = 'mode=classic';
const DAY = '2031-06-01';
const replay = (seed) =>
  encodeReplay(createReplay({ seed }, [{ type: 'start' }, { type: 'tick' }]));
const record = (score) => ({ score, moves: 1, ticks: 1, won: false, day: DAY, replay: replay(1) });
const game = (seed) => ({ link: LINK, replay: replay(seed), began: DAY });
const level = (name, cols = 5) => ({ name, draft: emptyDraft({ cols, rows: 5 }) });
const fileOf = (text) => new File([text], 'data.json');
const backupOf = (stores, version = 1) =>
  JSON.stringify({ format: 'snake-demo-backup', version, stores });

/** Saves a backup, and then clears storage, as if the player had moved to another browser. */
function moveAway() {
  const file = createBackupFile('en');
  localStorage.clear();
  return file;
}

beforeEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test('everything comes back in an empty browser, and loading again adds nothing', async () => {
  preferences.set('theme', 'night');
  preferences.set('levelDraft', 'o>.$');
  records.set(LINK, record(5));
  bestSplits.set(LINK, [100, null, null]);
  completedDailies.set(DAY, true);
  savedGames.set('g', game(1));
  savedLevels.set('a', level('A'));
  saveIfBestRun(STAGES[0], play(STAGES[0], 'rr'));
  const stores = [preferences, records, bestSplits, completedDailies, savedLevels];
  const file = createBackupFile('en');
  const before = stores.map((store) => store.get());
  localStorage.clear();

  expect(await loadBackupFile(file)).toEqual({ changed: 8, damaged: 0 });
  expect(stores.map((store) => store.get())).toEqual(before);
  expect(Object.values(savedLevels.get()).map(({ name }) => name)).toEqual(['A', 'My level 1']);
  expect(Object.values(savedGames.get())).toEqual([game(1)]);
  expect(getBestRuns().get(STAGES[0]).stars).toBe(3);
  expect(await loadBackupFile(file)).toEqual({ changed: 0, damaged: 0 });
});

test('loading keeps what is here, and takes only what is new or better', async () => {
  const [fast, slow] = ['rr', 'drru'];
  preferences.set('theme', 'night');
  records.set(LINK, record(5));
  records.set('mode=feast', record(5));
  bestSplits.set(LINK, [100, 400, 900]);
  savedGames.set('g', game(1));
  savedLevels.set('a', level('A', 6));
  saveIfBestRun(STAGES[0], play(STAGES[0], fast));
  saveIfBestRun(STAGES[1], play(STAGES[1], slow));
  const file = moveAway();

  preferences.set('theme', 'lcd');
  records.set(LINK, record(9));
  records.set('mode=feast', record(2));
  bestSplits.set(LINK, [200, 300]);
  savedGames.set('g', game(2));
  savedLevels.set('a', level('A', 7));
  saveIfBestRun(STAGES[0], play(STAGES[0], slow));
  saveIfBestRun(STAGES[1], play(STAGES[1], fast));
  await loadBackupFile(file);

  expect(preferences.get().theme).toBe('lcd');
  expect(records.get()).toEqual({ [LINK]: record(9), 'mode=feast': record(5) });
  expect(bestSplits.get()[LINK]).toEqual([100, 300, 900]);
  expect(listSavedGames().map(([, saved]) => saved)).toEqual([game(2), game(1)]);
  expect(Object.values(savedLevels.get())).toEqual([level('A', 6), level('A', 7)]);
  expect([...getBestRuns().values()].map(({ stars }) => stars)).toEqual([3, 3]);
});

test('damaged entries are skipped and counted, in a file that an editor has saved again', async () => {
  const stores = { records: { [LINK]: record(5), 'mode=feast': null }, levels: [], unknown: {} };
  const file = fileOf(`\uFEFF${backupOf(stores)}\r\n`);
  expect(await loadBackupFile(file)).toEqual({ changed: 1, damaged: 2 });
});

test.each([
  ['not-a-backup', 'milk, eggs'],
  ['not-a-backup', 'null'],
  ['not-a-backup', backupOf({ days: { [DAY]: true } }).slice(0, -1)],
  ['newer', backupOf({ days: { [DAY]: true } }, 2)],
])('a file is refused as %s, and changes nothing', async (error, text) => {
  expect(await loadBackupFile(fileOf(text))).toEqual({ error });
  expect(localStorage).toHaveLength(0);
});

test('a file that is too large is refused without being read', async () => {
  expect(await loadBackupFile({ size: 20_000_001 })).toEqual({ error: 'too-large' });
});

test('when storage is full, loading says so and keeps what is here', async () => {
  savedLevels.set('a', level('A'));
  const file = moveAway();
  savedLevels.set('b', level('B'));
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await loadBackupFile(file)).toEqual({ error: 'no-room' });
  expect(savedLevels.get()).toEqual({ b: level('B') });
});
