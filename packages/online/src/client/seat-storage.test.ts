// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => sessionStorage.clear());

/** A page as it is after a reload, on which Kim has a room for each code. */
async function openPage(...codes) {
  vi.resetModules();
  const { createSeatStorage } = await import('./seat-storage');
  return codes.map((code) => createSeatStorage('http://127.0.0.1:2567', code, () => 'Kim'));
}

const keyOf = (storage) => storage.load()?.key;
const loadKeys = async (...codes) => (await openPage(...codes)).map(keyOf);

test('two rooms on one page each come back to their own seat', async () => {
  const [made, joined] = await openPage(undefined, 'BBBB');
  made.save({ code: 'AAAA', key: '1' });
  joined.save({ code: 'BBBB', key: '2' });
  expect(await loadKeys(undefined, 'BBBB')).toEqual(['1', '2']);
  expect(await loadKeys('AAAA', 'CCCC')).toEqual(['1', undefined]);

  made.clear();
  expect(await loadKeys(undefined, 'AAAA', 'BBBB')).toEqual([undefined, undefined, '2']);
});

test('one seat goes to one room, and is still there after a try that failed', async () => {
  (await openPage('AAAA'))[0].save({ code: 'AAAA', key: '1' });
  const [first, second] = await openPage('AAAA', 'AAAA');
  expect([keyOf(first), keyOf(second)]).toEqual(['1', undefined]);
  first.clear();
  expect(keyOf(second)).toBe('1');
});
