import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../protocol/limits';

const PING_MS = 3000;
const MAX_UNANSWERED = 2;

/** A browser answers these pings by itself, even for a hidden tab whose timers sleep. */
function dropWhenSilent(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ < MAX_UNANSWERED) socket.ping();
    else socket.terminate();
  }, PING_MS);
  socket.on('pong', () => (unanswered = 0));
  socket.once('close', () => clearInterval(timer));
}

/** The sockets of a room server. */
export class RoomTransport extends WebSocketTransport {
  constructor(isOriginAllowed: (origin: string | undefined) => boolean) {
    super({
      noServer: true,
      maxPayload: MAX_MESSAGE_BYTES,
      // Colyseus pings every socket in one burst, which makes the ticks of a busy server late.
      pingInterval: 0,
      // An address that is no path makes Colyseus throw where nothing catches it.
      verifyClient: ({ origin, req }, answer) =>
        answer(isOriginAllowed(origin) && req.url![0] === '/', 403),
    });
    this.wss.on('connection', dropWhenSilent);
  }
}
