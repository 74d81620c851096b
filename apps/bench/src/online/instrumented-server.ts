/** The child process of `startServer`: a room server that records when each tick is sent. */
import { Room } from '@colyseus/core';
import { createEngine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { createSnakeServer } from '@snake/online/server';
import type {
  GameSnapshot,
  ServerMessages,
} from '../../../../packages/online/src/protocol/messages';
import { cpuMs } from '../timing';
import type { TickStats } from './server-process';

/** All load comes from one address. */
const NO_LIMIT = 1_000_000;

const snapshots = new WeakMap<Room, GameSnapshot>();
let delays: TickStats['delays'] = {};
let since = { clockMs: performance.now(), cpuMs: cpuMs() };

const { broadcast } = Room.prototype;
Room.prototype.broadcast = function (this: Room, type: string, message: unknown): void {
  broadcast.call(this, type, message);
  if (type === 'snapshot') snapshots.set(this, message as GameSnapshot);
  if (type !== 'tick') return;
  const [tick] = message as ServerMessages['tick'];
  const { startAt, replay } = snapshots.get(this)!;
  const tickMs = replay.options.speed!.tickMs!;
  (delays[tickMs] ??= []).push(performance.now() - startAt - tick * tickMs);
} as typeof broadcast;

function takeTickStats(): TickStats {
  const cpuShare = (cpuMs() - since.cpuMs) / (performance.now() - since.clockMs);
  const reading = { delays, cpuShare };
  delays = {};
  since = { clockMs: performance.now(), cpuMs: cpuMs() };
  return reading;
}

function measureMemory(): NodeJS.MemoryUsage {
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
process.on('message', (question) =>
  process.send!(question === 'ticks' ? takeTickStats() : measureMemory()),
);
process.on('disconnect', () => process.exit());
process.send!(url);
