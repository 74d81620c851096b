import { directions, selectWinner, type Direction } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseStageBoard } from '../parse-stage-board';
import { stageEngine } from '../engine';
import { minLength, maxMoves, maxSeconds } from '../challenges';
import type { Stage } from '../stage';
import { STAGES } from '../stages';
import { evaluateReplay, evaluateState, countReplayStars } from '../stars';
import { playStage, playMoves } from './play-stage';
import { getSolution } from './solutions';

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
  options: parseStageBoard(BOARD, { goal: 2, speed: { tickMs: 250 } }),
  challenges: [maxMoves(6), maxSeconds(1)],
};
const vigil: Stage = {
  ...errand,
  options: parseStageBoard(BOARD, { timeLimitMs: 1250, speed: { tickMs: 250 } }),
  quota: 1,
  challenges: [minLength(3), minLength(4)],
};
const duels = STAGES.filter(({ kind }) => kind === 'duel');

function replayOf(stage: Stage, letters: string) {
  const ways = [...letters].map((letter) => WAYS[letter]!);
  return playMoves(stage, ways).replay;
}

describe('stars', () => {
  test.each([
    ['both challenges, one of them to the millisecond', 'rrrr', 3],
    ['one challenge, to the move', 'rrurrd', 2],
    ['a finish alone', 'rruurrdd', 1],
    ['a game that is left unfinished', 'rrr', 0],
    ['a quick death', 'uuu', 0],
  ])('for %s', (_, letters, stars) => {
    expect(countReplayStars(errand, replayOf(errand, letters))).toBe(stars);
  });

  test.each([
    ['lasting with every food', 'rrrrr', 3],
    ['lasting with just the quota', 'rrurr', 2],
    ['lasting without the quota', 'urrrr', 0],
    ['the quota before the time is up', 'rrrr', 0],
    ['the quota and a death on the last tick', 'rruuu', 0],
  ])('against the clock, for %s', (_, letters, stars) => {
    expect(countReplayStars(vigil, replayOf(vigil, letters))).toBe(stars);
  });

  test('go to nobody when a rival wins', () => {
    const { end, replay } = playStage(duels[0]!, () => [], 1000);
    expect(selectWinner(end)).toBe(1);
    expect(evaluateReplay(duels[0]!, replay)).toMatchObject({ stars: 0, finished: false });
  });

  test.each(duels)('follow from the text of any fair game of $name.en', (stage) => {
    const { encodeReplay, decodeReplay } = createReplays(stageEngine);
    const presses = fc.array(fc.array(fc.constantFrom(...directions), { maxLength: 2 }), {
      minLength: 30,
      maxLength: 30,
    });
    const holds = fc.property(presses, (keys) => {
      const { end, replay } = playStage(stage, ({ tick }) => keys[tick]!, keys.length);
      expect(evaluateReplay(stage, decodeReplay(encodeReplay(replay)))).toEqual(
        evaluateState(stage, end),
      );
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
    expect(countReplayStars(other, replay)).toBe(3);
    expect(evaluateReplay(errand, replay)).toBeUndefined();
  });

  test('of another stage', () => {
    expect(countReplayStars(STAGES[1]!, getSolution(STAGES[0]!))).toBe(0);
  });

  test('that is malformed', () => {
    expect(evaluateReplay(errand, { ...replayOf(errand, 'rrrr'), ticks: -1 })).toBeUndefined();
  });

  test('in which the rival was left to crash', () => {
    const stage = duels.find(({ name }) => name.en === 'Finders Keepers')!;
    const circling = ['down', 'left', 'up', 'right'] as const;
    const unsteered = { ...stage, rivals: [] };
    const { replay } = playStage(unsteered, ({ tick }) => [circling[tick % 4]!], 100);
    expect(countReplayStars(unsteered, replay)).toBe(3);
    expect(evaluateReplay(stage, replay)).toBeUndefined();
  });

  test.each(duels)('of $name.en with one of a rival’s turns taken out', (stage) => {
    const solution = getSolution(stage);
    const rivalsTurn = solution.turns.find(([, , player]) => player > 0);
    const turns = solution.turns.filter((turn) => turn !== rivalsTurn);
    expect(evaluateReplay(stage, { ...solution, turns })).toBeUndefined();
  });
});
