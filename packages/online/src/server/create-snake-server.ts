import { matchMaker } from '@colyseus/core';
import { defaultEngine } from '@snake/core';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { RoomException } from '../protocol/room-error';
import { ServerCapacity } from './capacity';
import { createHttpApi } from './http-api';
import { DEFAULT_LIMITS } from './limits';
import { acquireMatchmaker, type MatchmakerHandle } from './matchmaker';
import { checkServerOptions, type SnakeServerOptions } from './options';
import { createOriginCheck } from './origins';
import { resolvePublicAddress } from './public-address';
import { warmUpSetup } from './rules';
import { SnakeRoom } from './snake-room';
import { SocketLimiter } from './socket-limiter';
import { RoomTransport } from './transport';

/** A connection is closed if it hasn't sent a whole request in this time. */
const REQUEST_TIMEOUT_MS = 10_000;
/** When the server stops, sockets have this long to close by themselves. */
const CLOSE_TIMEOUT_MS = 3000;

/** A room server that is listening. */
export interface SnakeServer {
  /** What to give `useSnakeRoom` on this machine. */
  url: string;
  /** Tells every player, ends the rooms and stops listening. */
  close(): Promise<void>;
}

function getListeningAddress(http: Server): string {
  const { address, port } = http.address() as AddressInfo;
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

async function stopListening(http: Server, sockets: SocketLimiter): Promise<void> {
  const timer = setTimeout(() => sockets.destroyAll(), CLOSE_TIMEOUT_MS);
  await once(http.close(), 'close');
  clearTimeout(timer);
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
  const { port = 2567, host = '127.0.0.1', engine = defaultEngine, proxies = 0 } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const capacity = new ServerCapacity(limits);
  const sockets = new SocketLimiter(limits, proxies > 0);
  const isOriginAllowed = createOriginCheck(options.origins);

  warmUpSetup();
  const http = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Node looks for requests that have timed out only every 30 s by default.
    connectionsCheckingInterval: 1000,
  });
  http.on('connection', (socket) => sockets.add(socket));
  await once(http.listen(port, host), 'listening');
  const address = getListeningAddress(http);

  let matchmaker: MatchmakerHandle;
  try {
    const publicAddress = resolvePublicAddress(options, address);
    matchmaker = await acquireMatchmaker({ redisUrl: options.redisUrl, publicAddress });
  } catch (error) {
    await stopListening(http, sockets);
    throw error;
  }

  matchMaker.defineRoomType(matchmaker.roomName, SnakeRoom, { capacity, engine } as never);
  http.on('request', createHttpApi({ capacity, engine, matchmaker, isOriginAllowed, proxies }));
  new RoomTransport(isOriginAllowed, (socket) => sockets.protect(socket)).attachToServer(http);

  async function close(): Promise<void> {
    const stopped = stopListening(http, sockets);
    const reason = new RoomException(
      'room-ended',
      'The server is stopping, so the room has ended. Make a new one soon.',
    );
    for (const room of capacity.rooms.keys()) room.end(reason);
    await stopped;
    await matchmaker.release();
  }

  let closing: Promise<void> | undefined;
  return {
    url: `http://${address.replace(/^(0\.0\.0\.0|\[::\]):/, '127.0.0.1:')}`,
    close: () => (closing ??= close()),
  };
}
