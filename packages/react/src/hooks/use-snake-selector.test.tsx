import { selectHead, selectScore } from '@snake/core';
import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useSnakeGame, useSnakeSelector } from '../index';
import { FOOD_AHEAD } from '../testing/mount';

/** The distinct values that a selector gives its component over five ticks, with one meal. */
function valuesOf(selector) {
  const seen = vi.fn();
  const { result } = renderHook(() => {
    const game = useSnakeGame({ ...FOOD_AHEAD, autoStart: true });
    seen(useSnakeSelector(game, selector));
    return game;
  });
  for (let i = 0; i < 5; i++) act(() => result.current.dispatch({ type: 'tick' }));
  return [...new Set(seen.mock.calls.map(([value]) => value))];
}

test.each([
  ['a Set', (score) => new Set(['a', score])],
  ['a Set of objects', (score) => new Set([{ score }])],
  ['a Map', (score) => new Map([['a', { score }]])],
  ['a Map with objects for keys', (score) => new Map([[{ score }, 1]])],
  ['a Date', (score) => new Date(score)],
  ['a Set in an object', (score) => ({ all: [new Set([score])] })],
])('%s is compared by value', (_, make) => {
  expect(valuesOf((state) => make(selectScore(state)))).toEqual([make(0), make(1)]);
});

class Secret {
  #x;
  constructor(x) {
    this.#x = x;
  }
  get x() {
    return this.#x;
  }
}

function holdingItself(x) {
  const value = { self: null, x };
  return Object.assign(value, { self: value });
}

test.each([
  ['a function', (x) => Object.assign(() => {}, { x })],
  ['a typed array', (x) => Object.assign(new Uint8Array(1), { x })],
  ['an instance with private fields', (x) => new Secret(x)],
  ['an object that holds itself', holdingItself],
])('%s, which is fresh every time, follows the game', (_, make) => {
  expect(valuesOf((state) => make(selectHead(state).x)).at(-1).x).toBe(9);
});
