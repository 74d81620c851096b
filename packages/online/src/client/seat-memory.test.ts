// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => sessionStorage.clear());

/** A page as it is after a reload, on which Kim has a room for each code. */
async function load(...codes) {
  vi.resetModules();
  const { createSeatMemory } = await import('./seat-memory');
  return codes.map((code) => createSeatMemory('http://127.0.0.1:2567', code, () => 'Kim'));
}

const recallAll = async (...codes) => (await load(...codes)).map((memory) => memory.recall());

test('two rooms on one page each come back to their own seat', async () => {
  const [made, joined] = await load(undefined, 'BBBB');
  made.keep('AAAA:1');
  joined.keep('BBBB:2');
  expect(await recallAll(undefined, 'BBBB')).toEqual(['AAAA:1', 'BBBB:2']);
  expect(await recallAll('AAAA', 'CCCC')).toEqual(['AAAA:1', undefined]);

  made.forget();
  expect(await recallAll(undefined, 'AAAA', 'BBBB')).toEqual([undefined, undefined, 'BBBB:2']);
});

test('one seat goes to one room, and is still there after a try that failed', async () => {
  (await load('AAAA'))[0].keep('AAAA:1');
  const [first, second] = await load('AAAA', 'AAAA');
  expect([first.recall(), second.recall()]).toEqual(['AAAA:1', undefined]);
  first.forget();
  expect(second.recall()).toBe('AAAA:1');
});
