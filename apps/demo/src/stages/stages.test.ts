import { describe, expect, test } from 'vitest';
import { meetsChallenge } from './challenges';
import type { Stage, StageKind } from './stage';
import { STAGES, WORLDS } from './stages';

const LONGEST_LINE = 52;

function countOf(kind: StageKind): number {
  return STAGES.filter((stage) => stage.kind === kind).length;
}

/** Its twists, and the two options that change the game as much as a twist does. */
function ideasOf({ options: { twists = [], wrap, food } }: Stage): string[] {
  return [...twists, ...(wrap ? ['wrap'] : []), ...(food?.ordered ? ['ordered'] : [])];
}

function newIdeasOf(stage: Stage): string[] {
  const known = STAGES.slice(0, stage.number - 1).flatMap(ideasOf);
  return ideasOf(stage).filter((idea) => !known.includes(idea));
}

function numbersIn(text: string): Set<number> {
  return new Set(text.match(/\d+/g)?.map(Number));
}

/** The foods to eat, the seconds on the clock, and the 1 that numbered food begins with. */
function numbersOf({ options: { goal, timeLimitMs, food }, quota }: Stage): Set<number> {
  const numbers = [goal !== 1 && goal, quota, timeLimitMs && timeLimitMs / 1000];
  return new Set([...numbers, food?.ordered && 1].filter((number) => typeof number === 'number'));
}

describe('the campaign', () => {
  test('has five worlds of eight stages, numbered from 1 to 40', () => {
    expect(WORLDS.map(({ stages }) => stages.length)).toEqual([8, 8, 8, 8, 8]);
    expect(STAGES.map(({ number }) => number)).toEqual([...Array(41).keys()].slice(1));
  });

  test('has at least ten puzzles, and five of each other kind', () => {
    expect(countOf('puzzle')).toBeGreaterThanOrEqual(10);
    for (const kind of ['arcade', 'duel', 'clock'] as const) {
      expect(countOf(kind), kind).toBeGreaterThanOrEqual(5);
    }
  });

  test('repeats no name and no goal', () => {
    const lines = STAGES.flatMap(({ name, goal }) => [name.en, name.ko, goal.en, goal.ko]);
    expect(new Set(lines).size).toBe(lines.length);
  });
});

describe.each(WORLDS)('$name.en', ({ stages }) => {
  test('brings in a few twists, one at a time', () => {
    const counts = stages.map((stage) => newIdeasOf(stage).length);
    expect(Math.max(...counts)).toBe(1);
    expect(counts.filter(Boolean).length).toBeGreaterThanOrEqual(3);
  });

  test('ends by combining them', () => {
    const last = stages.at(-1)!;
    const taught = stages.slice(0, -1).flatMap(newIdeasOf);
    expect(ideasOf(last).length).toBeGreaterThanOrEqual(2);
    expect(taught).toEqual(expect.arrayContaining(ideasOf(last)));
  });
});

describe.each(STAGES)('stage $number', (stage) => {
  const { kind, name, goal, options, quota, rivals, challenges } = stage;

  test('has a name and a goal of one line, in both languages', () => {
    for (const { en, ko } of [name, goal]) {
      expect(en).toMatch(/^[A-Z][^\n가-힣]+$/);
      expect(ko).toMatch(/^[^\nA-Za-z]*[가-힣][^\nA-Za-z]*$/);
      expect(Math.max(en.length, ko.length)).toBeLessThanOrEqual(LONGEST_LINE);
    }
  });

  test('has a goal that agrees with its rules', () => {
    expect(numbersIn(goal.en)).toEqual(numbersOf(stage));
    expect(numbersIn(goal.ko)).toEqual(numbersOf(stage));
    const claims = [
      { en: /edge/, ko: /가장자리/, isTrue: !!options.wrap },
      { en: /first to/, ko: /먼저 먹이/, isTrue: rivals.length > 0 },
      { en: /^Last /, ko: /버티며/, isTrue: quota !== undefined },
      { en: /hurt/, ko: /괜찮아요/, isTrue: ideasOf(stage).includes('peaceful') },
    ];
    for (const { en, ko, isTrue } of claims) {
      expect([en.test(goal.en), ko.test(goal.ko)], en.source).toEqual([isTrue, isTrue]);
    }
  });

  test('is of the kind that its rules make it', () => {
    expect(kind === 'duel').toBe(rivals.length > 0);
    expect(kind === 'clock').toBe(options.timeLimitMs !== undefined);
    expect(options.snakes).toHaveLength(1 + rivals.length);
    for (const { measure } of challenges) expect(measure === 'moves').toBe(kind === 'puzzle');
  });

  test('has two challenges, and neither comes with the clock alone', () => {
    expect(challenges[0]).not.toEqual(challenges[1]);
    const worst = { moves: Infinity, time: options.timeLimitMs ?? Infinity, length: 3 };
    expect(challenges.filter((challenge) => meetsChallenge(challenge, worst))).toEqual([]);
  });
});
