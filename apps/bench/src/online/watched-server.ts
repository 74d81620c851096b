/** The child process of `startServer`: a room server that notes when each tick goes out. */
import { Room } from '@colyseus/core';
import { createEngine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { createSnakeServer } from '@snake/online/server';
import type {
  GameSnapshot,
  ServerMessages,
} from '../../../../packages/online/src/protocol/messages';
import { cpuMs } from '../timing';
import type { Reading } from './server';

/** All load comes from one address. */
const NO_LIMIT = 1_000_000;

const matches = new WeakMap<Room, GameSnapshot>();
let delays: Reading['delays'] = {};
let since = { clockMs: performance.now(), cpuMs: cpuMs() };

const { broadcast } = Room.prototype;
Room.prototype.broadcast = function (this: Room, type: string, message: unknown): void {
  broadcast.call(this, type, message);
  if (type === 'snapshot') matches.set(this, message as GameSnapshot);
  if (type !== 'tick') return;
  const [tick] = message as ServerMessages['tick'];
  const { startAt, replay } = matches.get(this)!;
  const tickMs = replay.options.speed!.tickMs!;
  (delays[tickMs] ??= []).push(performance.now() - startAt - tick * tickMs);
} as typeof broadcast;

function read(): Reading {
  const busy = (cpuMs() - since.cpuMs) / (performance.now() - since.clockMs);
  const reading = { delays, busy };
  delays = {};
  since = { clockMs: performance.now(), cpuMs: cpuMs() };
  return reading;
}

function weigh(): NodeJS.MemoryUsage {
  gc!();
  return process.memoryUsage();
}

const { url } = await createSnakeServer({
  port: 0,
  engine: createEngine(allTwists),
  limits: {
    rooms: NO_LIMIT,
    roomsPerAddress: NO_LIMIT,
    connections: NO_LIMIT,
    connectionsPerAddress: NO_LIMIT,
    requestsPerMinute: NO_LIMIT,
    wrongCodesPerMinute: NO_LIMIT,
  },
});
process.on('message', (question) => process.send!(question === 'read' ? read() : weigh()));
process.on('disconnect', () => process.exit());
process.send!(url);
