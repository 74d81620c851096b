import {
  createGame,
  defaultEngine as engine,
  selectHead,
  selectLives,
  selectPlayer,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import { playReplay } from '@snake/core/replay';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startGameRunner } from '../server/game-runner';
import { startPredictor } from './predictor';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const COUNTDOWN = 3000;
const TICK = 100;
const APART = [{ cells: [{ x: 0, y: 2 }] }, { cells: [{ x: 12, y: 12 }] }];

/** A game runner, and a predictor for each person, on connections that take `lagMs` each way. */
function play(rules, { lagMs = 75, people = 2, loses = () => false } = {}) {
  const state = createGame({ seed: 1, speed: { tickMs: TICK }, ...rules });
  const count = rules.snakes.length ?? rules.snakes;
  const late = (deliver, message) => setTimeout(deliver, lagMs, structuredClone(message));
  const runner = startGameRunner({
    engine,
    number: 1,
    state,
    participants: Array.from({ length: count }, (_, id) => (id < people ? { id, name: '' } : null)),
    rivals: 'normal',
    getGraceMs: () => 135,
    broadcast(type, message) {
      if (loses(type, message)) return;
      for (const client of clients)
        late((heard) => client.predictor.handlers[type](heard), message);
    },
    onEnd() {},
    onError: expect.unreachable,
  });

  const clients = Array.from({ length: people }, (_, player) => {
    const client = { player, shown: [], syncs: 0, state: () => client.shown.at(-1).state };
    const server = {
      turn: (turn) => runner.turn(player, ...turn),
      sync: () => (client.syncs++, late(follow, runner.snapshot())),
    };
    function follow(snapshot) {
      client.predictor = startPredictor({
        engine,
        snapshot,
        player,
        serverTime: () => performance.now(),
        send: (type, message) => late(server[type], message),
        onChange: (shown) => client.shown.push(shown),
        onError: expect.unreachable,
      });
    }
    follow(runner.snapshot());
    return client;
  });
  return { runner, clients, turns: () => runner.snapshot().replay.turns };
}

test('the seconds are counted, and a turn that is made meanwhile is the first move', () => {
  const [red] = play({ snakes: APART }).clients;
  vi.advanceTimersByTime(1500);
  red.predictor.turn('down');
  expect(red.state().status).toBe('ready');
  vi.advanceTimersByTime(1500 + TICK);
  expect([...new Set(red.shown.map(({ count }) => count))]).toEqual([0, 3, 2, 1]);
  expect(selectHead(red.state())).toEqual({ x: 0, y: 3 });
});

test('a turn at the last moment shows at once, and counts for its tick though it comes after it', () => {
  const { clients, turns } = play({ snakes: APART });
  vi.advanceTimersByTime(COUNTDOWN + 2 * TICK - 1);
  clients[0].predictor.turn('down');
  vi.advanceTimersByTime(1);
  expect(selectHead(clients[0].state())).toEqual({ x: 1, y: 3 });
  vi.advanceTimersByTime(2 * TICK);
  expect([turns(), selectHead(clients[1].state())]).toEqual([[[1, 'down', 0]], { x: 1, y: 5 }]);
});

test('one that is much too late counts for the first tick that is open', () => {
  const { clients, turns } = play({ snakes: APART }, { lagMs: 200 });
  vi.advanceTimersByTime(COUNTDOWN + 2 * TICK - 1);
  clients[0].predictor.turn('down');
  vi.advanceTimersByTime(3 * TICK);
  expect(turns()).toEqual([[2, 'down', 0]]);
});

test("a friend's turn at the wall neither kills them on my screen nor stops my snake", () => {
  const [red, blue] = play({ snakes: APART }).clients;
  vi.advanceTimersByTime(COUNTDOWN + 5 * TICK - 1);
  blue.predictor.turn('up');
  vi.advanceTimersByTime(1);
  expect([red.state().tick, selectPlayer(red.state(), 1).alive]).toEqual([5, true]);
});

test('a death is shown only once the server has confirmed it', () => {
  const [, blue] = play({ snakes: APART }).clients;
  vi.advanceTimersByTime(COUNTDOWN + 7 * TICK);
  expect([blue.state().tick, blue.state().status]).toEqual([4, 'playing']);
  vi.advanceTimersByTime(TICK);
  expect([blue.state().tick, blue.shown.at(-1).end.winner]).toEqual([5, 0]);
});

test.each([
  ['a gap', (type, message) => type === 'tick' && message[0] === 2],
  ['a mismatch', (type) => type === 'turn'],
])('after %s a client catches up by itself', (_, loses) => {
  const { clients, runner } = play({ snakes: APART, wrap: true, timeLimitMs: 1500 }, { loses });
  clients[0].predictor.turn('down');
  vi.advanceTimersByTime(COUNTDOWN + 2000);
  expect([clients[1].syncs, clients[1].state()]).toEqual([1, playReplay(runner.snapshot().replay)]);
});

test('whatever is pressed and when, no death is taken back, and all end on the same state', () => {
  const bot = createRival('easy');
  const games = fc.record({
    seed: fc.nat(),
    lagMs: fc.integer({ min: 0, max: 300 }),
    lives: fc.integer({ min: 1, max: 2 }),
    waits: fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 40, maxLength: 80 }),
  });
  const property = fc.property(games, ({ seed, lagMs, lives, waits }) => {
    const rules = { seed, lives, snakes: 4, cols: 11, rows: 11, timeLimitMs: 5000 };
    const { clients, runner } = play(rules, { lagMs, people: 3 });
    vi.advanceTimersByTime(COUNTDOWN);
    waits.forEach((ms, i) => {
      const { predictor, state, player } = clients[i % 3];
      predictor.turn(bot(state(), player));
      vi.advanceTimersByTime(ms);
    });
    vi.runAllTimers();

    for (const { shown, state, syncs } of clients) {
      expect([syncs, state()]).toEqual([0, playReplay(runner.snapshot().replay)]);
      for (const player of [0, 1, 2, 3]) {
        const left = shown.map((one) => selectLives(one.state, player));
        expect(left).toEqual(left.toSorted((a, b) => b - a));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
