import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useStorageError } from './safe-storage';
import { createPersistedStore } from './persisted-store';

const KEY = 'snake-demo:counts';
const openShelf = () => createPersistedStore('counts', (value) => typeof value === 'number');
const stored = (entries, version = 1) => JSON.stringify({ state: { entries }, version });
const error = () => useStorageError.getState().error;

beforeEach(() => {
  localStorage.clear();
  useStorageError.setState({ error: undefined });
});
afterEach(() => vi.restoreAllMocks());

function fillStorage() {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('entries are stored with a version', () => {
  openShelf().set('a', 1);
  expect(localStorage[KEY]).toBe('{"state":{"entries":{"a":1}},"version":1}');
  expect(error()).toBeUndefined();
});

test('a damaged entry is set aside, and the others load', () => {
  localStorage[KEY] = stored({ a: 1, b: 'two' });
  expect(openShelf().get()).toEqual({ a: 1 });
  expect(localStorage[`${KEY}:damaged:1`]).toBe(stored({ a: 1, b: 'two' }));
  expect(localStorage[KEY]).toBe(stored({ a: 1 }));
  expect(error()).toBe('damaged');
});

test('each damaged text gets a place of its own', () => {
  const texts = ['{"state', 'null', '', '[]', '7', stored([1]), stored({ a: 1 }, 0)];
  for (const text of texts) {
    localStorage[KEY] = text;
    expect(openShelf().get()).toEqual({});
  }
  expect(texts.map((_, i) => localStorage[`${KEY}:damaged:${i + 1}`])).toEqual(texts);
});

test('with no room for a copy, damaged text stays where it is', () => {
  localStorage[KEY] = '{"state';
  fillStorage();
  const shelf = openShelf();
  vi.restoreAllMocks();
  shelf.set('a', 1);
  expect(localStorage[KEY]).toBe('{"state');
});

test("a newer version's data is never written over", () => {
  localStorage[KEY] = stored({ a: 1 }, 2);
  const shelf = openShelf();
  shelf.set('b', 2);
  expect(shelf.get()).toEqual({ b: 2 });
  expect(localStorage[KEY]).toBe(stored({ a: 1 }, 2));
  expect(error()).toBe('newer');
});

test("two tabs keep each other's entries", () => {
  const [one, other] = [openShelf(), openShelf()];
  one.set('a', 1);
  other.set('b', 2);
  expect(one.get()).toEqual({ a: 1, b: 2 });
});

test('what was cleared is not written back', () => {
  const shelf = openShelf();
  shelf.set('a', 1);
  localStorage.clear();
  shelf.set('b', 2);
  expect(localStorage[KEY]).toBe(stored({ b: 2 }));
});

test('when storage is full, entries last as long as the page', () => {
  const shelf = openShelf();
  shelf.set('a', 1);
  fillStorage();
  shelf.set('b', 2);
  expect(shelf.get()).toEqual({ a: 1, b: 2 });
  expect(error()).toBe('unsaved');

  vi.restoreAllMocks();
  shelf.set('c', 3);
  expect([localStorage[KEY], error()]).toEqual([stored({ a: 1, b: 2, c: 3 }), undefined]);
});
