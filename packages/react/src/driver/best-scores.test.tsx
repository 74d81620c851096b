import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FOOD_AHEAD, mount } from '../testing/mount';

const KEPT = { ...FOOD_AHEAD, storageKey: 'best' };
const worth = (points) => ({ ...KEPT, food: { ...KEPT.food, points } });
const stored = () => JSON.parse(localStorage.getItem('best'));

function eatOne(host) {
  host.send({ type: 'start' });
  host.tick(2);
  return host;
}

test('a starting score is no best until it has gone up', () => {
  const host = mount({ ...KEPT, snakes: [{ score: 100 }] });
  expect([host.game.best, stored()]).toEqual([0, null]);
  expect(eatOne(host).game.best).toBe(101);
});

test('without a key, storage is never touched', () => {
  const spies = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
  const host = eatOne(mount(FOOD_AHEAD));
  act(host.game.restart);
  expect(host.game.best).toBe(1);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('a best is kept for each set of rules, whatever the seed', () => {
  eatOne(mount(worth(5))).unmount();
  expect(mount({ ...worth(5), seed: 'another' }).game.best).toBe(5);
  expect(mount({ ...worth(5), wrap: true }).game.best).toBe(0);
});

// People have these in their browsers. If this fails, migrate their scores: don't change the text.
test('version 1 keeps opening', () => {
  localStorage.setItem('best', '{"version":1,"best":{"classic-16e505k":31,"arcade-1aud133":120}}');
  expect(mount({ storageKey: 'best' }).game.best).toBe(31);
  expect(mount({ storageKey: 'best', preset: 'arcade' }).game.best).toBe(120);
});

test("two tabs keep each other's bests, and hear of them", () => {
  const [first, second] = [mount(worth(1)), mount(worth(2))];
  eatOne(first);
  eatOne(second);
  expect(Object.values(stored().best)).toEqual([1, 2]);

  const [rules] = Object.keys(stored().best);
  localStorage.setItem('best', JSON.stringify({ version: 1, best: { [rules]: 9 } }));
  act(() => void window.dispatchEvent(new StorageEvent('storage', { key: 'best' })));
  expect([first.game.best, stored().best[rules]]).toEqual([9, 9]);
});

test("a lower score doesn't overwrite a best that was stored meanwhile", () => {
  eatOne(mount(KEPT)).unmount();
  const [rules] = Object.keys(stored().best);
  localStorage.clear();
  const host = mount(KEPT);
  localStorage.setItem('best', JSON.stringify({ version: 1, best: { [rules]: 7 } }));
  expect([eatOne(host).game.best, stored().best[rules]]).toEqual([7, 7]);
});

test("a game that a bot has played doesn't count, even after a person takes over", () => {
  const host = mount({ ...KEPT, autoStart: true, bots: [() => 'right'] });
  host.tick();
  host.update(KEPT);
  host.tick();
  expect([host.game.score, host.game.best, stored()]).toEqual([1, 0, null]);
});

test.each([
  '{"version":1,"be',
  'null',
  '[]',
  '{"version":1,"best":{"a":"x"}}',
  '{"version":1,"best":7}',
])('damaged data is set aside: %s', (text) => {
  localStorage.setItem('best', text);
  expect(eatOne(mount(KEPT)).game.best).toBe(1);
  expect(Object.values(stored().best)).toEqual([1]);
  expect(localStorage.getItem('best:damaged')).toBe(text);
});

test('data from a newer version is left as it is', () => {
  localStorage.setItem('best', '{"version":2,"all":[]}');
  expect(eatOne(mount(KEPT)).game.best).toBe(1);
  expect({ ...localStorage }).toEqual({ best: '{"version":2,"all":[]}' });
});

test.each(['getItem', 'setItem'])('the game goes on when %s throws', (name) => {
  vi.spyOn(Storage.prototype, name).mockImplementation(() => {
    throw new DOMException('no', 'QuotaExceededError');
  });
  expect(eatOne(mount(KEPT)).game).toMatchObject({ status: 'playing', best: 1 });
});

test("a bot's game doesn't count when it is resumed or loaded, and a person's does", () => {
  const savedGame = eatOne(mount(FOOD_AHEAD)).game.getReplay();
  const withBot = { ...KEPT, bots: [() => 'right'] };
  const [resumed, loaded] = [mount({ ...withBot, savedGame }), mount(withBot)];
  act(() => loaded.game.load(savedGame));
  resumed.update({ ...KEPT, savedGame });
  for (const { game } of [resumed, loaded]) expect([game.score, game.best]).toEqual([1, 0]);
  expect(stored()).toBeNull();
  expect(mount({ ...KEPT, savedGame }).game.best).toBe(1);
});
