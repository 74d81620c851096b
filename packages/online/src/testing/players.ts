import { Client } from '@colyseus/sdk';
import { vi } from 'vitest';
import { createRoomSession } from '../client/room-session';
import { createKey } from '../client/seat-storage';
import { PROTOCOL_VERSION } from '../protocol/messages';
import { createSnakeServer } from '../server';

/** Red runs into the wall on the fourth tick, unless it turns. */
export const RED_LOSES = {
  speed: { tickMs: 50 },
  snakes: [{ cells: [{ x: 13, y: 2 }] }, { cells: [{ x: 0, y: 12 }] }],
};

export const ENDLESS = {
  snakes: 2,
  wrap: true,
  twists: ['peaceful'],
  goal: null,
  speed: { tickMs: 50 },
};

export const waitUntil = (check) => vi.waitUntil(check, { timeout: 40_000, interval: 10 });

export async function startServer({ onTestFinished }, options = {}) {
  const server = await createSnakeServer({ port: 0, ...options });
  onTestFinished(server.close);
  return server;
}

/** Our own client, once it is in a room or has been refused. */
export async function connectPlayer({ onTestFinished }, options) {
  const session = createRoomSession();
  session.configure({ name: 'Red', ...options });
  onTestFinished(session.leave);
  const view = session.store.getState;
  await waitUntil(() => view().roster || view().connection === 'closed');
  return { ...session, view, code: view().code };
}

export async function startGame(...players) {
  const last = players[0].view().game?.number ?? 0;
  for (const player of players) player.setReady(true);
  await waitUntil(() => players.every(({ view }) => view().game?.number === last + 1));
}

const createClientInfo = () => ({
  protocol: PROTOCOL_VERSION,
  name: 'Stranger',
  twists: { peaceful: 1 },
  key: createKey(),
});

/** A client that sends whatever a test wants, and keeps what it hears. */
export async function connectRawClient(url, code) {
  const room = await new Client(url).joinById(code, createClientInfo());
  room.reconnection.enabled = false;
  const heard = {};
  room.onMessage('*', (type, message) => (heard[type] = message));
  const left = new Promise((resolve) => room.onLeave(resolve));
  return { room, heard, left };
}

function postToMatchmaker(url, path, body, headers = {}) {
  return fetch(`${url}/matchmake/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body:
      typeof body === 'string'
        ? body
        : JSON.stringify({ ...createClientInfo(), rules: '{}', rivals: null, ...body }),
  });
}

/** Asks the HTTP API for a seat, and returns the code of its error, or 'ok'. */
export async function requestSeat(url, path, body, headers) {
  const response = await postToMatchmaker(url, path, body, headers);
  return response.ok ? 'ok' : JSON.parse((await response.json()).error).code;
}

/** Returns Colyseus's reservation of a seat in a room, without opening its socket. */
export async function reserveSeat(url, path) {
  return (await postToMatchmaker(url, path, {})).json();
}
