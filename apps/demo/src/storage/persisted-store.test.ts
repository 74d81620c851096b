import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useStorageError } from './storage-error';
import { createPersistedStore } from './persisted-store';

const KEY = 'snake-demo:counts';
const openStore = () => createPersistedStore('counts', (value) => typeof value === 'number');
const stored = (entries, version = 1) => JSON.stringify({ state: { entries }, version });
const error = () => useStorageError.getState().error;

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  useStorageError.setState({ error: undefined });
});
afterEach(() => {
  vi.restoreAllMocks();
  // Lets failed writes be retried, so that none is left for the next test.
  vi.advanceTimersByTime(3000);
});

function fillStorage() {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('entries are stored with a version', () => {
  openStore().set('a', 1);
  expect(localStorage[KEY]).toBe('{"state":{"entries":{"a":1}},"version":1}');
  expect(error()).toBeUndefined();
});

test('a damaged entry is set aside, and the others load', () => {
  localStorage[KEY] = stored({ a: 1, b: 'two' });
  expect(openStore().get()).toEqual({ a: 1 });
  expect(localStorage[`${KEY}:damaged:1`]).toBe(stored({ a: 1, b: 'two' }));
  expect(localStorage[KEY]).toBe(stored({ a: 1 }));
  expect(error()).toBe('damaged');
});

test('each damaged text gets its own key', () => {
  const texts = ['{"state', 'null', '', '[]', '7', stored([1]), stored({ a: 1 }, 0)];
  for (const text of texts) {
    localStorage[KEY] = text;
    expect(openStore().get()).toEqual({});
  }
  expect(texts.map((_, i) => localStorage[`${KEY}:damaged:${i + 1}`])).toEqual(texts);
});

test('with no room for a copy, damaged text stays where it is', () => {
  localStorage[KEY] = '{"state';
  fillStorage();
  const store = openStore();
  store.set('a', 1);
  expect(localStorage[KEY]).toBe('{"state');
  vi.restoreAllMocks();
  store.set('a', 2);
  expect(localStorage[`${KEY}:damaged:1`]).toBe('{"state');
});

test("a newer version's data is never written over", () => {
  localStorage[KEY] = stored({ a: 1 }, 2);
  const store = openStore();
  store.set('b', 2);
  expect(store.get()).toEqual({ b: 2 });
  expect(localStorage[KEY]).toBe(stored({ a: 1 }, 2));
  expect(error()).toBe('newer');
});

test("two tabs keep each other's entries", () => {
  const [one, other] = [openStore(), openStore()];
  one.set('a', 1);
  other.set('b', 2);
  expect(one.get()).toEqual({ a: 1, b: 2 });
});

test('what was cleared is not written back', () => {
  const store = openStore();
  store.set('a', 1);
  localStorage.clear();
  store.set('b', 2);
  expect(localStorage[KEY]).toBe(stored({ b: 2 }));
});

test('when storage is full, entries last as long as the page', () => {
  const store = openStore();
  store.set('a', 1);
  fillStorage();
  store.set('b', 2);
  expect(store.get()).toEqual({ a: 1, b: 2 });
  expect(error()).toBe('unsaved');

  vi.restoreAllMocks();
  store.set('c', 3);
  expect([localStorage[KEY], error()]).toEqual([stored({ a: 1, b: 2, c: 3 }), undefined]);
});

test.each([
  ['elsewhere', () => {}, { a: 1, b: 2 }],
  [
    'by another tab that changes the same key',
    () => (localStorage[KEY] = stored({ c: 3 })),
    { c: 3, b: 2 },
  ],
  ['by clearing it', () => localStorage.clear(), { b: 2 }],
])(
  'when storage is freed %s, the unsaved change is saved and the error goes',
  (_, free, entries) => {
    const store = openStore();
    store.set('a', 1);
    fillStorage();
    store.set('b', 2);
    vi.advanceTimersByTime(10_000);
    expect(error()).toBe('unsaved');

    vi.restoreAllMocks();
    free();
    vi.advanceTimersByTime(3000);
    expect([localStorage[KEY], error()]).toEqual([stored(entries), undefined]);
  },
);

test('persistent storage is requested once, for data worth keeping, and not in mid-game', async () => {
  vi.clearAllTimers();
  vi.resetModules();
  const { createPersistedStore } = await import('./persisted-store');
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const save = (value, options) => {
    createPersistedStore('counts', () => true, options).set('a', value);
    vi.advanceTimersByTime(5000);
    return persist.mock.calls.length;
  };

  expect(save(1, { isReplaceable: true })).toBe(0);
  document.body.innerHTML = '<div data-snake-board data-status="playing"></div>';
  expect(save(2)).toBe(0);
  document.body.innerHTML = '';
  expect([save(3), save(4)]).toEqual([1, 1]);
  vi.unstubAllGlobals();
});
