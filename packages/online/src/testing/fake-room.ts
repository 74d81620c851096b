import { defaultEngine } from '@snake/core';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { PROTOCOL_VERSION } from '../protocol/messages';
import { Lobby } from '../server/lobby';
import { RoomController } from '../server/room-controller';

const rooms = new Set();

export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Call it at the top of a test file that uses `createFakeRoom`. */
export function installFakeClock() {
  beforeEach(() => vi.useFakeTimers());
  afterEach(async () => {
    for (const close of rooms) close();
    rooms.clear();
    await vi.runAllTimersAsync();
    vi.useRealTimers();
  });
}

/** A room's logic with no network. Each person keeps the last message of each type in `heard`. */
export function createFakeRoom(rules, { rivals = null, engine = defaultEngine } = {}) {
  const heard = {};
  const lobby = new Lobby(rules, rivals);
  const record = (log) => (type, message) => (log[type] = structuredClone(message));
  const controller = new RoomController(engine, lobby, record(heard), expect.unreachable);
  const timer = setInterval(() => controller.update(), 1000);
  rooms.add(() => (clearInterval(timer), controller.close()));
  const twists = Object.fromEntries(engine.twists.map(({ name, version }) => [name, version]));

  function join(name, { address = 'home', ...keys } = {}) {
    const own = {};
    const socket = { send: record(own), close: (reason) => (own.closed = reason?.reason) };
    const info = { protocol: PROTOCOL_VERSION, name, twists, key: name, ...keys };
    const client = controller.join(info, address, socket);
    return {
      id: own.you,
      heard: own,
      drop: () => controller.drop(client),
      leave: () => controller.leave(client),
      turn: (direction) => controller.turn(client, [0, direction]),
      ping: () => controller.ping(client, [0, 0]),
      /** Resolves to the code of the refusal, or 'ok'. */
      async ask(type, message = null) {
        const answer = controller.request(client, type, message).then(
          () => 'ok',
          ({ reason }) => reason,
        );
        await wait(10);
        return answer;
      },
    };
  }

  return {
    heard,
    join,
    joinAll: (...names) => names.map((name) => join(name)),
    isPlaying: () => controller.isPlaying,
    namesWhere: (test) => heard.roster.members.filter(test).map(({ name }) => name),
    players: () => heard.snapshot.participants.map((person) => person?.name ?? 'rival'),
  };
}

export async function sayReady(...people) {
  for (const person of people) await person.ask('ready', true);
}
