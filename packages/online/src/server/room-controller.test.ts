import { createGame, selectFood } from '@snake/core';
import { openReplay } from '@snake/core/replay';
import { describe, expect, test } from 'vitest';
import { getGameOptions } from '../game/game-options';
import { createFakeRoom, sayReady, installFakeClock, wait } from '../testing/fake-room';

installFakeClock();

const MINUTE = 60_000;
/** The second snake runs into the wall on the fourth tick. */
const FIRST_WINS = { snakes: [{ cells: [{ x: 0, y: 12 }] }, { cells: [{ x: 13, y: 2 }] }] };
const ENDLESS = { wrap: true, twists: ['peaceful'], goal: null, food: { count: 0 } };
const finishGame = () => wait(5000);
const everyone = () => true;
const isMaker = (member) => member.isMaker;
const isSeated = (member) => member.isSeated;

describe('a game', () => {
  test('waits for everyone in a seat, and for no watcher or free seat', async () => {
    const room = createFakeRoom({ snakes: 2 });
    const [a, b] = room.joinAll('A', 'B', 'C');
    await sayReady(a);
    expect(room.isPlaying()).toBe(false);
    await sayReady(b);
    expect(room.players()).toEqual(['A', 'B']);

    const large = createFakeRoom({ snakes: 8 });
    await sayReady(...large.joinAll('A', 'B'));
    expect(large.players()).toEqual(['A', 'B']);
  });

  test('waits for half a minute for someone who has dropped, and keeps their seat', async () => {
    const room = createFakeRoom({ snakes: 4 }, { rivals: 'easy' });
    const [a, b] = room.joinAll('A', 'B');
    b.drop();
    await sayReady(a);
    await wait(29_000);
    expect(room.isPlaying()).toBe(false);
    await wait(2100);
    expect(room.players()).toEqual(['A', 'rival', 'rival', 'rival']);
    expect(room.namesWhere(isSeated)).toEqual(['A', 'B']);
  });

  test('has the board that was previewed', async () => {
    const rules = { snakes: 4, food: { count: 9 } };
    const room = createFakeRoom(rules);
    const people = room.joinAll('A', 'B', 'C');
    const preview = createGame(getGameOptions(rules, room.heard.roster.nextGame));
    await sayReady(...people);
    expect(selectFood(openReplay(room.heard.snapshot.replay))).toEqual(selectFood(preview));
  });

  test('that a bot wins for someone who is away counts for them', async () => {
    const room = createFakeRoom({ ...FIRST_WINS, speed: { tickMs: 20_000 } });
    const [a, b] = room.joinAll('A', 'B');
    await sayReady(a, b);
    a.drop();
    await wait(2 * MINUTE);
    expect(room.heard.end).toEqual({ winner: 0, reason: 'finished' });
    expect(room.namesWhere(({ wins }) => wins === 1)).toEqual(['A']);
  });

  test('keeps only the turns that have an effect, however many are sent', async () => {
    const room = createFakeRoom({ ...ENDLESS, ...FIRST_WINS });
    const [a, b] = room.joinAll('A', 'B');
    await sayReady(a, b);
    for (let i = 0; i < 1000; i++) a.turn('up');
    await b.ask('sync');
    expect(b.heard.snapshot.pendingTurns).toHaveLength(64);
    await wait(4000);
    await b.ask('sync');
    expect(b.heard.snapshot.replay.turns).toEqual([[0, 'up', 0]]);
  });

  test('in which only rivals are left has no winner, as in its replay', async () => {
    const snakes = [...FIRST_WINS.snakes.toReversed(), { cells: [{ x: 0, y: 8 }], score: 9 }];
    const room = createFakeRoom({ snakes }, { rivals: 'normal' });
    await sayReady(room.join('A'));
    await finishGame();
    expect(room.heard.end).toEqual({ winner: null, reason: 'only-bots' });
    expect(room.heard.roster.rivalWins).toEqual([0, 0]);
  });
});

describe('the next seat', () => {
  test('goes to whoever has waited longest, in whatever order they ask', async () => {
    const room = createFakeRoom(FIRST_WINS);
    const [a, ...others] = room.joinAll('A', 'B', 'C', 'D', 'E');
    await sayReady(others[0]);
    const challengers = [];
    for (let game = 0; game < 9; game++) {
      await sayReady(...(game % 2 ? others : others.toReversed()), a);
      challengers.push(room.players()[1]);
      await finishGame();
    }
    expect(challengers.join('')).toBe('BCDEBCDEB');
  });

  test('stays with a loser while no watcher asks for it', async () => {
    const room = createFakeRoom(FIRST_WINS);
    const [a, b, c] = room.joinAll('A', 'B', 'C');
    await sayReady(a, b);
    await finishGame();
    await sayReady(b);
    expect(room.namesWhere(isSeated)).toEqual(['A', 'B']);
    await sayReady(c);
    expect(room.namesWhere(isSeated)).toEqual(['A', 'C']);
  });

  test('is taken from the loser who has played most games in a row', async () => {
    const room = createFakeRoom({ ...ENDLESS, snakes: 3 });
    const people = room.joinAll('A', 'B', 'C', 'D');
    const watchers = [];
    for (let game = 0; game < 4; game++) {
      await sayReady(...people.toReversed());
      watchers.push(...room.namesWhere(({ name }) => !room.players().includes(name)));
      await people[0].ask('stop');
    }
    expect(watchers.toSorted()).toEqual(['A', 'B', 'C', 'D']);
  });
});

describe('the maker', () => {
  test('starts without someone, who watches until they say ready', async () => {
    const room = createFakeRoom({ ...ENDLESS, snakes: 4 });
    const [a, b, c] = room.joinAll('A', 'B', 'C');
    await sayReady(a);
    expect(await a.ask('start')).toBe('too-few-players');
    await sayReady(b);
    expect([await b.ask('start'), await a.ask('start')]).toEqual(['not-maker', 'ok']);
    expect(room.players()).toEqual(['A', 'B']);

    await a.ask('stop');
    await sayReady(a, b);
    expect([room.heard.snapshot.number, room.players()]).toEqual([2, ['A', 'B']]);
    await a.ask('stop');
    await sayReady(c, a, b);
    expect(room.players()).toEqual(['A', 'B', 'C']);
  });

  test('starts with a ready watcher in the seat of someone who is not ready', async () => {
    const room = createFakeRoom({ snakes: 2 });
    const [a, , c] = room.joinAll('A', 'B', 'C');
    await sayReady(a, c);
    await a.ask('start');
    expect(room.players()).toEqual(['A', 'C']);
  });

  test('stops a game, which nobody wins', async () => {
    const room = createFakeRoom({ ...ENDLESS, snakes: 2 });
    const [a, b] = room.joinAll('A', 'B');
    await sayReady(a, b);
    await wait(5000);
    expect([await b.ask('stop'), await a.ask('stop')]).toEqual(['not-maker', 'ok']);
    const { tick } = room.heard;
    await wait(5000);
    expect(room.heard).toMatchObject({ tick, end: { winner: null, reason: 'stopped' } });
  });

  test("removes people, whose pages can't return by themselves", async () => {
    const room = createFakeRoom({ snakes: 4 });
    const [a, b, c] = room.joinAll('A', 'B', 'C');
    c.drop();
    expect(await b.ask('remove', c.id)).toBe('not-maker');
    await a.ask('remove', b.id);
    await a.ask('remove', c.id);
    expect([room.namesWhere(everyone), b.heard.closed]).toEqual([['A'], 'removed']);
    expect(() => room.join('C')).toThrow('removed you');
    room.join('C', { key: 'another' });
    expect(room.namesWhere(everyone)).toEqual(['A', 'C']);
  });

  test('who is disconnected shares the role, and has it alone on returning', async () => {
    const room = createFakeRoom({ snakes: 4 });
    const [a, b] = room.joinAll('A', 'B', 'C');
    a.drop();
    await wait(10_000);
    expect(room.namesWhere(isMaker)).toEqual(['A']);
    await wait(10 * MINUTE);
    expect(room.namesWhere(isMaker)).toEqual(['A', 'B']);
    expect(await b.ask('rivals', 'hard')).toBe('ok');
    room.join('A');
    expect(room.namesWhere(isMaker)).toEqual(['A']);
  });

  test('who has walked away keeps nobody waiting', async () => {
    const room = createFakeRoom({ ...ENDLESS, snakes: 4 });
    const [a, , c, d] = room.joinAll('A', 'B', 'C', 'D');
    await wait(5 * MINUTE);
    expect(room.namesWhere(isMaker)).toEqual(['A']);
    await sayReady(c, d);
    await wait(31_000);
    expect(room.namesWhere(isMaker)).toEqual(['A', 'C']);
    expect([await c.ask('remove', a.id), await c.ask('start')]).toEqual(['not-maker', 'ok']);
    expect(room.players()).toEqual(['C', 'D']);
  });

  test('who walks away in an endless game lets another stop it', async () => {
    const room = createFakeRoom({ ...ENDLESS, snakes: 2 });
    const [a, b] = room.joinAll('A', 'B');
    await sayReady(a, b);
    await wait(MINUTE + 1000);
    b.turn('up');
    await wait(1000);
    expect([await b.ask('stop'), room.isPlaying()]).toEqual(['ok', false]);
  });
});

describe('someone who returns', () => {
  const browserKey = 'one browser';

  test.for([
    ['reconnects', 'Kim', { key: 'first' }],
    ['reloads', 'Kim', { key: 'second', previousKey: 'first' }],
    ['opens the link in a new tab', 'kim', { key: 'second', browserKey }],
  ])('and %s is the same person, with their wins and their role', async ([, name, keys]) => {
    const room = createFakeRoom(FIRST_WINS);
    const kim = room.join('Kim', { key: 'first', browserKey });
    await sayReady(kim, room.join('Lee'));
    await finishGame();
    kim.drop();
    await wait(10 * MINUTE);
    expect(room.join(name, keys).id).toBe(kim.id);
    expect(room.heard.roster.members).toMatchObject([
      { name, wins: 1, isMaker: true, isAway: false, isSeated: true },
      { name: 'Lee', isMaker: false },
    ]);
  });

  test("can't be impersonated by name, nor by another person on the same browser", () => {
    const room = createFakeRoom({ snakes: 4 });
    room.join('Kim', { browserKey }).drop();
    room.join('Kim', { key: 'stranger', browserKey: 'another browser' });
    room.join('Lee', { browserKey });
    expect(room.namesWhere(everyone)).toEqual(['Kim', 'Kim 2', 'Lee']);
  });

  test('in a new tab takes over from a frozen tab, and not from one in use', async () => {
    const room = createFakeRoom({ snakes: 4 });
    const frozen = room.join('Kim', { browserKey });
    await wait(10_000);
    const fresh = room.join('Kim', { key: 'second', browserKey });
    expect([fresh.id, frozen.heard.closed]).toEqual([frozen.id, 'other-tab']);
    expect(() => room.join('Kim', { browserKey })).toThrow('another tab');

    await wait(10_000);
    fresh.ping();
    room.join('Kim', { key: 'third', browserKey });
    expect(room.namesWhere(everyone)).toEqual(['Kim', 'Kim 2']);
  });

  test('is forgotten only when a full room needs the place', async () => {
    const room = createFakeRoom({ snakes: 4 });
    const people = room.joinAll(...'ABCDEFGHJKMNPQRS');
    for (const person of people.slice(0, 2)) person.drop();
    expect(() => room.join('T')).toThrow('full');
    await wait(MINUTE);
    room.join('T');
    expect(room.namesWhere(everyone).join('')).toBe('ACDEFGHJKMNPQRST');
  });
});
