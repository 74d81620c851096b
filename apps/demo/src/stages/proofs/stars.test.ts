import { directions, selectWinner, type Direction } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw } from '../draw';
import { engine } from '../engine';
import { length, moves, seconds } from '../feats';
import type { Stage } from '../stage';
import { STAGES } from '../stages';
import { judge, judgeState, starsOf } from '../stars';
import { play, playMoves } from './play';
import { proofOf } from './proof';

const WAYS: Record<string, Direction> = { u: 'up', r: 'right', d: 'down', l: 'left' };

const BOARD = `
  .......
  .......
  o>.$.$.
  .......
  .......
`;

const errand: Stage = {
  ...STAGES[0]!,
  options: draw(BOARD, { goal: 2, speed: { tickMs: 250 } }),
  feats: [moves(6), seconds(1)],
};
const vigil: Stage = {
  ...errand,
  options: draw(BOARD, { timeLimitMs: 1250, speed: { tickMs: 250 } }),
  quota: 1,
  feats: [length(3), length(4)],
};
const duels = STAGES.filter(({ kind }) => kind === 'duel');

function replayOf(stage: Stage, letters: string) {
  const ways = [...letters].map((letter) => WAYS[letter]!);
  return playMoves(stage, ways).replay;
}

describe('stars', () => {
  test.each([
    ['both feats, one of them to the millisecond', 'rrrr', 3],
    ['one feat, to the move', 'rrurrd', 2],
    ['a finish alone', 'rruurrdd', 1],
    ['a game that is left unfinished', 'rrr', 0],
    ['a quick death', 'uuu', 0],
  ])('for %s', (_, letters, stars) => {
    expect(starsOf(errand, replayOf(errand, letters))).toBe(stars);
  });

  test.each([
    ['lasting with every food', 'rrrrr', 3],
    ['lasting with just the quota', 'rrurr', 2],
    ['lasting without the quota', 'urrrr', 0],
    ['the quota before the time is up', 'rrrr', 0],
    ['the quota and a death on the last tick', 'rruuu', 0],
  ])('against the clock, for %s', (_, letters, stars) => {
    expect(starsOf(vigil, replayOf(vigil, letters))).toBe(stars);
  });

  test('go to nobody when a rival wins', () => {
    const { end, replay } = play(duels[0]!, () => [], 1000);
    expect(selectWinner(end)).toBe(1);
    expect(judge(duels[0]!, replay)).toMatchObject({ stars: 0, finished: false });
  });

  test.each(duels)('follow from the text of any fair game of $name.en', (stage) => {
    const { encodeReplay, decodeReplay } = createReplays(engine);
    const presses = fc.array(fc.array(fc.constantFrom(...directions), { maxLength: 2 }), {
      minLength: 30,
      maxLength: 30,
    });
    const holds = fc.property(presses, (keys) => {
      const { end, replay } = play(stage, ({ tick }) => keys[tick]!, keys.length);
      expect(judge(stage, decodeReplay(encodeReplay(replay)))).toEqual(judgeState(stage, end));
    });
    fc.assert(holds, { seed: 1, numRuns: 2 });
  });
});

describe('nothing is earned by a replay', () => {
  test.each([
    ['seed', { seed: 2 }],
    ['speed', { speed: { tickMs: 200 } }],
    ['goal', { goal: 1 }],
    ['board', { walls: [{ x: 0, y: 0 }] }],
    ['twist', { twists: ['peaceful' as const] }],
  ])('with another %s', (_, change) => {
    const other = { ...errand, options: { ...errand.options, ...change } };
    const replay = replayOf(other, 'rrrr');
    expect(starsOf(other, replay)).toBe(3);
    expect(judge(errand, replay)).toBeUndefined();
  });

  test('of another stage', () => {
    expect(starsOf(STAGES[1]!, proofOf(STAGES[0]!))).toBe(0);
  });

  test('that is malformed', () => {
    expect(judge(errand, { ...replayOf(errand, 'rrrr'), ticks: -1 })).toBeUndefined();
  });

  test('in which the rival was left to crash', () => {
    const stage = duels.find(({ name }) => name.en === 'Finders Keepers')!;
    const circling = ['down', 'left', 'up', 'right'] as const;
    const unsteered = { ...stage, rivals: [] };
    const { replay } = play(unsteered, ({ tick }) => [circling[tick % 4]!], 100);
    expect(starsOf(unsteered, replay)).toBe(3);
    expect(judge(stage, replay)).toBeUndefined();
  });

  test.each(duels)('of $name.en with one of a rival’s turns taken out', (stage) => {
    const proof = proofOf(stage);
    const rivalsTurn = proof.turns.find(([, , player]) => player > 0);
    const turns = proof.turns.filter((turn) => turn !== rivalsTurn);
    expect(judge(stage, { ...proof, turns })).toBeUndefined();
  });
});
