import { createEngine, defaultEngine, defineTwist } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { expect, test, vi } from 'vitest';
import { addWork } from '../../../core/src/work/count-work';
import { createFakeRoom, sayReady, installFakeClock, wait } from '../testing/fake-room';
import { parseRules } from './rules';
import { queueTask } from './task-queue';

installFakeClock();

const ENDLESS = { snakes: 2, wrap: true, goal: null, food: { count: 0 } };

/** A twist that reports this much work, in plain ticks, in one of its hooks. */
function expensiveEngine(hook, work) {
  const spend = () => addWork(64 * work);
  return createEngine([defineTwist({ name: 'acme/slow', version: 1, [hook]: spend })]);
}

async function startExpensiveGame(workPerTick, tickMs = 100) {
  const engine = expensiveEngine('onTick', workPerTick);
  const room = createFakeRoom(
    { ...ENDLESS, speed: { tickMs }, twists: ['peaceful', 'acme/slow'] },
    { engine },
  );
  await sayReady(...room.joinAll('A', 'B'));
  return room;
}

test('a set-up that is far too expensive is refused', () => {
  const engine = expensiveEngine('onSetUp', 1e9);
  expect(() => parseRules(engine, '{"twists":["acme/slow"]}')).toThrow(
    expect.objectContaining({ reason: 'too-dear' }),
  );
});

test('a level of the largest size that is nearly all walls is accepted', () => {
  const walls = Array.from({ length: 9000 }, (_, i) => ({
    x: i % 100,
    y: 10 + Math.floor(i / 100),
  }));
  const rules = { cols: 100, rows: 100, walls, snakes: 2 };
  expect(parseRules(defaultEngine, JSON.stringify(rules))).toEqual(rules);
});

test('a tick that is far too expensive ends its game, and the room stays', async () => {
  const room = await startExpensiveGame(1e9);
  await wait(4000);
  expect(room.heard).toMatchObject({
    refused: { code: 'too-dear' },
    end: { winner: null, reason: 'too-dear' },
    roster: { members: [{ name: 'A' }, { name: 'B' }] },
  });
});

test('an overloaded server ends only as many of its most expensive games as it must', async () => {
  const rooms = [];
  for (let i = 0; i < 5; i++) rooms.push(await startExpensiveGame(6400));
  const cheap = await startExpensiveGame(2100);
  await wait(15_000);
  expect(rooms.filter((room) => room.isPlaying())).toHaveLength(2);
  expect(cheap.isPlaying()).toBe(true);
});

test('a game whose ticks each fit is ended if it needs over a quarter of the time', async () => {
  const [slow, fast] = [await startExpensiveGame(6400), await startExpensiveGame(6400, 25)];
  await wait(6000);
  expect([slow.isPlaying(), fast.heard.end.reason]).toEqual([true, 'too-dear']);
});

test('seven hard rivals among crates are within the budget', async () => {
  const rules = { snakes: 8, lives: 9, atWall: 'stop', twists: ['crates'], seed: 1 };
  const room = createFakeRoom(rules, { rivals: 'hard', engine: createEngine(allTwists) });
  await sayReady(room.join('A'));
  await wait(20_000);
  expect(room.heard.refused).toBeUndefined();
  expect(room.heard.tick[0]).toBeGreaterThan(50);
});

test('set-ups run one at a time, with timers in between, and addresses take turns', async () => {
  const order = [];
  function queue(address) {
    return queueTask(address, () => {
      order.push(address);
      setTimeout(() => order.push('tick'), 0);
    });
  }
  const tasks = ['busy', 'busy', 'busy', 'busy', 'quiet'].map(queue);
  await vi.runAllTimersAsync();
  await Promise.all(tasks);
  expect(order.join(' ')).toBe('busy tick quiet tick busy tick busy tick busy tick');
});

test('an address may have only so many set-ups waiting', async () => {
  const tasks = Array.from({ length: 66 }, () =>
    queueTask('busy', () => 'ok').catch((e) => e.reason),
  );
  await vi.runAllTimersAsync();
  expect((await Promise.all(tasks)).slice(63)).toEqual(['ok', 'server-full', 'server-full']);
});
