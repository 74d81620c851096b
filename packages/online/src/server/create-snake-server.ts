import { matchMaker } from '@colyseus/core';
import { defaultEngine } from '@snake/core';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { WebSocket } from 'ws';
import { Refusal } from '../protocol/room-error';
import { createHttpApi } from './http-api';
import { ServerCapacity } from './capacity';
import { DEFAULT_LIMITS } from './limits';
import { isDoneInTime, leaseMatchmaker, type Lease } from './matchmaker';
import { checkServerOptions, type SnakeServerOptions } from './options';
import { createOriginCheck } from './origins';
import { SnakeRoom } from './snake-room';
import { RoomTransport } from './transport';

const REQUEST_TIMEOUT_MS = 10_000;
/** A player has a socket for the room, and for a moment another to ask for a seat. */
const SOCKETS_PER_PLAYER = 2;
const SPARE_SOCKETS = 100;

/** A room server that is listening. */
export interface SnakeServer {
  /** What to give `useSnakeRoom`. */
  url: string;
  /** Tells every player, ends the rooms and stops listening. */
  close(): Promise<void>;
}

function addressOf(http: Server): string {
  const { address, port } = http.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Returns a function that stops a server, and cuts off the sockets that don't close by themselves. */
function prepareToStop(http: Server): () => Promise<void> {
  const sockets = new Set<Socket>();
  http.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return async () => {
    const closed = once(http.close(), 'close');
    await isDoneInTime(closed);
    for (const socket of sockets) socket.destroy();
    await closed;
  };
}

/**
 * Starts a server for online rooms.
 *
 * @example
 * const server = await createSnakeServer({ port: 2567, origins: ['https://example.com'] });
 * console.log(server.url);
 */
export async function createSnakeServer(options: SnakeServerOptions = {}): Promise<SnakeServer> {
  checkServerOptions(options);
  const {
    port = 2567,
    host = '127.0.0.1',
    engine = defaultEngine,
    redisUrl,
    proxies = 0,
  } = options;
  const capacity = new ServerCapacity({ ...DEFAULT_LIMITS, ...options.limits });
  const isOriginAllowed = createOriginCheck(options.origins);
  // Colyseus reads this global when a client comes back, and Node 20 lacks it.
  globalThis.WebSocket ??= WebSocket as never;

  const http = createServer({ requestTimeout: REQUEST_TIMEOUT_MS });
  http.maxConnections = capacity.limits.connections * SOCKETS_PER_PLAYER + SPARE_SOCKETS;
  const stopListening = prepareToStop(http);
  await once(http.listen(port, host), 'listening');
  const address = addressOf(http);

  let lease: Lease;
  try {
    const given = options.publicAddress?.replace(/^\w+:\/\/|\/$/g, '');
    lease = await leaseMatchmaker({ redisUrl, publicAddress: given ?? (redisUrl && address) });
  } catch (error) {
    await stopListening();
    throw error;
  }

  const { roomName, isHealthy } = lease;
  matchMaker.defineRoomType(roomName, SnakeRoom, { capacity, engine } as never);
  http.on(
    'request',
    createHttpApi({ capacity, engine, roomName, isOriginAllowed, proxies, isHealthy }),
  );
  new RoomTransport(isOriginAllowed).attachToServer(http);

  async function close(): Promise<void> {
    const stopped = stopListening();
    const refusal = new Refusal(
      'room-ended',
      'The server is stopping, so the room has ended. Make a new one soon.',
    );
    for (const room of capacity.rooms) room.end(refusal);
    await stopped;
    await lease.release();
  }

  let closing: Promise<void> | undefined;
  return { url: `http://${address}`, close: () => (closing ??= close()) };
}
