import { createEngine, formatLevel, parseLevel, selectPlayer, type Action } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { checkScore } from './check-score';
import { shield } from './shield';

const engine = createEngine([shield]);
const ticks = (count: number): Action[] => [
  { type: 'start' },
  ...Array(count).fill({ type: 'tick' }),
];

test('a shield saves a snake from one crash', () => {
  const start = engine.createGame({
    ...parseLevel('o>.\n...'),
    food: { count: 0 },
    twists: ['acme/shield'],
    pieces: [{ x: 2, y: 0, kind: 'acme/shield' }],
  });
  const saved = ticks(3).reduce(engine.reduce, start);
  expect(formatLevel(saved)).toBe('..o\n..v');
  expect(selectPlayer(ticks(1).reduce(engine.reduce, saved)).cause).toBe('wall');
});

test('a server gets the score from a replay', () => {
  const { createReplay, encodeReplay } = createReplays(engine);
  const text = encodeReplay(createReplay({ twists: ['acme/shield'], seed: 8 }, ticks(40)));
  expect([checkScore(text, 8), checkScore(text, 0)]).toEqual([1, null]);
});
