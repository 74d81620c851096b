import type { Room } from '@colyseus/sdk';
import type {
  ClientInfo,
  ClientKeys,
  ClientMessages,
  Handlers,
  RoomSettings,
  Send,
  ServerMessages,
} from '../protocol/messages';
import type { RoomError, RoomException } from '../protocol/room-error';
import { closeSocket, createRoomClient } from './room-client';
import { createKey, createSeatStorage, getBrowserKey } from './seat-storage';
import { startServerClock, type ServerClock } from './server-clock';
import { watchPageWake } from './watch-page-wake';

const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 5000;
const ROOM_ENDED: RoomError = {
  code: 'room-ended',
  message: 'The room has ended. Make a new one.',
};

/** After these errors the room may still exist, so it is worth trying again. */
export const TEMPORARY_ERRORS: readonly string[] = ['server-down', 'server-full', 'too-fast'];

export interface ConnectionOptions {
  url: string;
  /** The room to join. Without a code, a room is made. */
  code: string | undefined;
  getClientInfo(): Omit<ClientInfo, keyof ClientKeys>;
  getSettings(): RoomSettings;
  handlers: Omit<Handlers<ServerMessages>, 'closed' | 'pong'>;
  onOpen(code: string): void;
  /** Called with each new reading of the server's clock. */
  onClockSync(): void;
  onDrop(): void;
  onClose(error: RoomError): void;
}

/** A WebSocket connection to one room, which reconnects for as long as the room exists. */
export interface Connection {
  /** A message that is sent while the socket is closed is lost. */
  send: Send<ClientMessages>;
  /** `undefined` until the server has answered a ping. */
  serverTime(): number | undefined;
  /** Connects, unless it is already connected, connecting or closed permanently. */
  resume(): void;
  /** Disconnects until `resume`, and keeps the seat. */
  suspend(): void;
  /** Gives up the seat, and closes permanently. */
  leave(): void;
}

function ignoreMissingRoom(error: RoomException): undefined {
  if (error.reason !== 'no-such-room') throw error;
}

/** The connection starts out suspended. */
export function createConnection(options: ConnectionOptions): Connection {
  const { url, getClientInfo, handlers } = options;
  const client = createRoomClient(url);
  const storage = createSeatStorage(url, options.code, () => getClientInfo().name);
  const key = createKey();
  let status: 'suspended' | 'active' | 'left' = 'suspended';
  /** The room's code, once this connection has been in it. */
  let joinedCode: string | undefined;
  let socket: { room: Room; clock: ServerClock } | undefined;
  /** The newest attempt to connect, until it settles. */
  let attempt: Promise<Room> | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let stopWatchingPage: (() => void) | undefined;

  async function enterRoom(): Promise<Room> {
    const info = { ...getClientInfo(), key, browserKey: getBrowserKey(url) };
    if (joinedCode) return client.join(joinedCode, info);
    const stored = storage.load();
    if (options.code !== undefined) {
      return client.join(options.code, { ...info, previousKey: stored?.key });
    }
    const madeEarlier =
      stored &&
      (await client
        .join(stored.code, { ...info, previousKey: stored.key })
        .catch(ignoreMissingRoom));
    return madeEarlier ?? client.create(info, options.getSettings());
  }

  function connect(retryMs = FIRST_RETRY_MS): void {
    clearTimeout(retryTimer);
    const thisAttempt = enterRoom();
    attempt = thisAttempt;
    thisAttempt.then(
      (room) => (attempt === thisAttempt ? handleOpen(room) : closeSocket(room)),
      (error) => attempt === thisAttempt && handleFailure(error, retryMs),
    );
  }

  function handleFailure(error: RoomException, retryMs: number): void {
    attempt = undefined;
    if (status !== 'active') return;
    if (joinedCode && TEMPORARY_ERRORS.includes(error.reason)) {
      retryTimer = setTimeout(() => connect(Math.min(2 * retryMs, MAX_RETRY_MS)), retryMs);
    } else {
      close(joinedCode && error.reason === 'no-such-room' ? ROOM_ENDED : error.toJSON());
    }
  }

  function handleOpen(room: Room): void {
    attempt = undefined;
    if (status === 'left') return giveUpSeat(room);
    joinedCode = room.roomId;
    storage.save({ code: joinedCode, key });
    if (status === 'suspended') return closeSocket(room);

    const clock = startServerClock((ping) => room.send('ping', ping), reconnect);
    socket = { room, clock };
    room.onLeave(reconnect);
    room.onMessage('closed', close);
    room.onMessage('pong', (pong) => {
      clock.handlePong(pong);
      options.onClockSync();
    });
    for (const [type, handle] of Object.entries(handlers)) room.onMessage<never>(type, handle);
    options.onOpen(joinedCode);
  }

  function releaseSocket(close: (room: Room) => void): void {
    if (!socket) return;
    socket.clock.stop();
    close(socket.room);
    socket = undefined;
  }

  function giveUpSeat(room: Room): void {
    if (room.connection.isOpen) void room.leave();
    closeSocket(room);
  }

  function reconnect(): void {
    releaseSocket(closeSocket);
    options.onDrop();
    connect();
  }

  /** A socket or an attempt from before the page slept is probably dead, so neither is waited for. */
  function handleWake(): void {
    if (socket) socket.clock.checkConnection();
    else if (joinedCode) connect();
  }

  function deactivate(): void {
    clearTimeout(retryTimer);
    stopWatchingPage?.();
  }

  function leave(): void {
    status = 'left';
    deactivate();
    storage.clear();
    releaseSocket(giveUpSeat);
  }

  function close(error: RoomError): void {
    leave();
    options.onClose(error);
  }

  return {
    send(type, message) {
      if (socket?.room.connection.isOpen) socket.room.send(type, message);
      // The seat is stored under the person's name.
      if (type === 'name' && joinedCode) storage.save({ code: joinedCode, key });
    },
    serverTime: () => socket?.clock.now(),
    resume() {
      if (status !== 'suspended') return;
      status = 'active';
      stopWatchingPage = watchPageWake(handleWake);
      // The timeout keeps the extra mount of StrictMode from making a room.
      if (!attempt) retryTimer = setTimeout(() => connect(), 0);
    },
    suspend() {
      if (status !== 'active') return;
      status = 'suspended';
      deactivate();
      if (socket) options.onDrop();
      releaseSocket(closeSocket);
    },
    leave,
  };
}
