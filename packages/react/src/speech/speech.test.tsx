import { parseLevel, twistNames } from '@snake/core';
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { koreanLabels } from '../index';
import { FOOD_AHEAD, mount } from '../testing/mount';

const LEVEL = parseLevel(`
  ...#..
  oo>...
  ......
  .....$
`);

test('the status, the score and the cause of death are spoken', () => {
  const host = mount(FOOD_AHEAD);
  host.press('Enter');
  expect(host.spoken).toBe('Playing');
  host.tick(2);
  expect(host.spoken).toBe('Score 1');
  host.tick(20);
  expect(host.spoken).toBe('Game over. Hit a wall. Score 1');
});

test.each(twistNames)('%s is announced when a game starts, by key or by step', (twist) => {
  for (const stepOnInput of [false, true]) {
    const host = mount({ twists: [twist], stepOnInput }, { labels: koreanLabels });
    host.press('ArrowUp');
    // The twist's rule is the only sentence that ends in 요. Nothing is left in English.
    expect(host.spoken).toMatch(/^[^A-Za-z]+요(\.[^A-Za-z]+)?$/);
  }
});

test('stepOnInput takes one step per key, with no clock, and says what is around', () => {
  vi.useFakeTimers();
  const host = mount({ ...LEVEL, stepOnInput: true });
  host.press('ArrowRight');
  expect(host.spoken).toBe('Food: 2 Right, 2 Down. Up: Wall. Right: Free. Down: Free. Left: Snake');
  host.press('ArrowLeft');
  expect([host.state.tick, vi.getTimerCount()]).toEqual([1, 0]);
  for (const code of ['ArrowDown', 'ArrowRight', 'ArrowRight']) host.press(code);
  expect(host.spoken).toBe('Food: 1 Down. Up: Free. Right: Wall. Down: Food. Left: Snake');
});

test("a bot's meals aren't spoken", () => {
  const host = mount({ ...FOOD_AHEAD, bots: [() => 'right'], autoStart: true });
  host.tick(2);
  expect([host.game.score, host.spoken]).toEqual([1, 'Playing']);
});

test('turn-based play speaks of a turn that it refuses, each time', () => {
  const host = mount({ ...LEVEL, stepOnInput: true });
  host.press('ArrowRight');
  host.press('ArrowLeft');
  const line = host.spoken;
  expect(line).toMatch(/^Can't turn back\. Food: 2 Right, 2 Down\. Up: Wall/);
  host.press('ArrowLeft');
  expect([host.spoken === line, host.spoken.trim()]).toEqual([false, line]);
});

test('turn-based play that opens paused says so, and where things are', () => {
  const savedGame = { version: 1, options: LEVEL, turns: [], ticks: 1 };
  const line = /^Paused\. Score 0\. Food: 2 Right, 2 Down\. Up: Wall/;
  const [opened, loaded] = [mount({ savedGame, stepOnInput: true }), mount({ stepOnInput: true })];
  act(() => loaded.game.load(savedGame));
  for (const host of [opened, loaded]) {
    expect(host.spoken).toMatch(line);
    host.press('ArrowDown');
    expect([host.spoken, host.state.tick]).toEqual(['Paused', 1]);
  }
});
