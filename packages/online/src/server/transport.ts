import { ClientState, matchMaker, type Client } from '@colyseus/core';
import { WebSocketTransport, type TransportOptions } from '@colyseus/ws-transport';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { JOIN_TIMEOUT_MS, MAX_MESSAGE_BYTES } from '../protocol/limits';
import type { OriginCheck } from './origins';

const PING_MS = 3000;
const MAX_UNANSWERED_PINGS = 2;
/** Enough for several copies of the largest game. */
const MAX_UNSENT_BYTES = 2 * 1024 * 1024;

/** Closes a socket whose client stops answering, or doesn't read what it is sent. */
function closeIfUnresponsive(socket: WebSocket): void {
  function checkUnsentBytes(): void {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  }
  let unanswered = 0;
  // A browser answers pings by itself, even in a hidden tab whose timers are stopped.
  const timer = setInterval(() => {
    if (unanswered++ < MAX_UNANSWERED_PINGS) socket.ping();
    else socket.terminate();
    checkUnsentBytes();
  }, PING_MS);
  socket.on('pong', () => (unanswered = 0));
  socket.on('message', checkUnsentBytes).on('ping', checkUnsentBytes);
  socket.once('close', () => clearInterval(timer));
}

/** Colyseus's client for a socket, if a room has let it in. The path ends with the room's id. */
function findClient(socket: WebSocket, { url = '' }: IncomingMessage): Client | undefined {
  const roomId = url.split('?')[0]!.split('/').at(-1)!;
  return matchMaker.getLocalRoomById(roomId)?.clients?.find(({ ref }) => ref === socket);
}

/**
 * Colyseus queues every message for a client until it acknowledges its join, with no limit. So the
 * acknowledgement must be the client's first message, and must come in time.
 */
function awaitJoinAcknowledgement(
  socket: WebSocket,
  client: Client | undefined,
  onJoined: () => void,
): void {
  const timer = setTimeout(() => socket.terminate(), JOIN_TIMEOUT_MS).unref();
  socket.once('close', () => clearTimeout(timer));
  socket.once('message', () => {
    if (client?.state !== ClientState.JOINED) return socket.terminate();
    clearTimeout(timer);
    onJoined();
  });
}

/** The WebSocket side of a room server. `onJoined` gets each TCP socket that has entered a room. */
export class RoomTransport extends WebSocketTransport {
  constructor(isOriginAllowed: OriginCheck, onJoined: (socket: Socket) => void) {
    const options: TransportOptions & { closeTimeout: number } = {
      noServer: true,
      maxPayload: MAX_MESSAGE_BYTES,
      closeTimeout: PING_MS,
      // Colyseus pings every socket in one burst, which makes the ticks of a busy server late.
      pingInterval: 0,
      // A URL that doesn't begin with a slash makes Colyseus throw an uncaught error.
      verifyClient: ({ origin, req }, answer) =>
        answer(isOriginAllowed(origin) && req.url!.startsWith('/'), 403),
    };
    super(options);
    this.wss.off('connection', this.onConnection);
    this.wss.on('connection', async (socket, request) => {
      closeIfUnresponsive(socket);
      await this.onConnection(socket as never, request);
      awaitJoinAcknowledgement(socket, findClient(socket, request), () => onJoined(request.socket));
    });
  }
}
