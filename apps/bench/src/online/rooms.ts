import { Client, type Room } from '@colyseus/sdk';
import { defaultEngine, directions, type GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  PROTOCOL_VERSION,
  type ServerMessages,
} from '../../../../packages/online/src/protocol/messages';
import { DEFAULT_LIMITS } from '../../../../packages/online/src/server/limits';
import { format, quantile, report } from '../figures';
import { startServer, type ServerProcess, type TickStats } from './server-process';

const TICK_MS = 135;
/** Nobody dies in a peaceful game, and nobody wins without a goal, so every room stays in play. */
const TYPICAL: GameOptions = {
  snakes: 4,
  twists: ['peaceful'],
  goal: null,
  speed: { tickMs: TICK_MS },
};
/** At 25 ms a tick, the server would end this game for being over its work budget. */
const EXPENSIVE: GameOptions = {
  snakes: 8,
  cols: 100,
  rows: 100,
  food: { count: 100 },
  twists: ['peaceful'],
  goal: null,
  speed: { tickMs: 50 },
};
/** How late 99% of ticks may be. */
const MAX_LATE_MS = 20;
const LOADS: [rooms: number, mostLateMs: number][] = [
  [100, MAX_LATE_MS],
  [200, MAX_LATE_MS],
  [DEFAULT_LIMITS.rooms, 35], // The aim is 20 ms here too.
];
/** A player turns about twice a second, and pings every two seconds. */
const TICKS_PER_TURN = 4;
const TICKS_PER_PING = 15;
/** The countdown, and a little more. */
const WARM_UP_MS = 5000;
/** In a shorter sample, one pause of the machine would be more than 1% of the time. */
const SAMPLE_MS = 30_000;

const clientInfo = {
  protocol: PROTOCOL_VERSION,
  name: 'Load',
  twists: Object.fromEntries(defaultEngine.twists.map(({ name, version }) => [name, version])),
};

/** Sends what a player's page would, but doesn't play the game, so that one core can run thousands. */
function simulatePlayer(room: Room): void {
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  room.onMessage('tick', ([tick]: ServerMessages['tick']) => {
    if (!randomInt(TICKS_PER_TURN)) room.send('turn', [tick, directions[randomInt(4)]]);
    if (!randomInt(TICKS_PER_PING)) room.send('ping', [0, 0]);
  });
}

async function openRoom(
  { url }: ServerProcess,
  rules: GameOptions,
  people: number,
  rivals: RivalLevel | null = null,
): Promise<void> {
  const settings = { rules: JSON.stringify(rules), rivals };
  const players: Room[] = [];
  while (players.length < people) {
    const client = new Client(url);
    const player = await (players[0]
      ? client.joinById(players[0].roomId, { ...clientInfo, key: randomUUID() })
      : client.create('snake', { ...clientInfo, key: randomUUID(), ...settings }));
    simulatePlayer(player);
    players.push(player);
  }
  for (const player of players) player.send('ready', true);
}

/** Ticks wait a fixed time for turns, so the earliest one counts as on time. */
async function measureLateness(
  server: ServerProcess,
  rooms: number,
): Promise<{ lateMs: number; text: string; delays: TickStats['delays'] }> {
  await sleep(WARM_UP_MS);
  await server.takeTickStats();
  await sleep(SAMPLE_MS);
  const { delays, cpuShare } = await server.takeTickStats();
  const usual = delays[TICK_MS] ?? [];
  if (usual.length < (rooms * SAMPLE_MS) / TICK_MS / 2) throw new Error('The rooms have stalled');
  const lateMs = quantile(usual, 0.99) - quantile(usual, 1 / usual.length);
  const text = `99% of ${format(usual.length)} ticks within ${format(lateMs, 1)} ms, on ${format(100 * cpuShare)}% of a core`;
  return { lateMs, text, delays };
}

async function measureCapacity(): Promise<void> {
  const server = await startServer();
  const empty = await server.measureMemory();
  let opened = 0;
  for (const [rooms, mostLateMs] of LOADS) {
    for (; opened < rooms; opened++) await openRoom(server, TYPICAL, 4);
    const { lateMs, text } = await measureLateness(server, rooms);
    const memory = await server.measureMemory();
    const each = (kind: 'rss' | 'heapUsed'): string =>
      format((memory[kind] - empty[kind]) / rooms / 1000);
    const figure = `${text}. Each: ${each('heapUsed')} kB of heap, ${each('rss')} kB resident`;
    report(`${rooms} rooms of four`, figure, `within ${mostLateMs} ms`, lateMs < mostLateMs);
  }
  await server.stop();
}

async function measureExpensiveNeighbour(): Promise<void> {
  const server = await startServer();
  for (let opened = 0; opened < 100; opened++) await openRoom(server, TYPICAL, 4);
  await openRoom(server, EXPENSIVE, 1, 'hard');
  const { lateMs, text, delays } = await measureLateness(server, 100);
  await server.stop();
  if (!delays[EXPENSIVE.speed!.tickMs!]) throw new Error("The expensive room didn't play");
  const name = '100 rooms beside seven hard rivals on 100×100 at 50 ms';
  report(name, text, `within ${MAX_LATE_MS} ms`, lateMs < MAX_LATE_MS);
}

/** How late a server's ticks come as it fills with rooms. */
export async function run(): Promise<void> {
  await measureExpensiveNeighbour();
  await measureCapacity();
}
