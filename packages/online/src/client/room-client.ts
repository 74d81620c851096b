import { Client, type Room } from '@colyseus/sdk';
import { JOIN_TIMEOUT_MS } from '../protocol/limits';
import type { ClientInfo, RoomSettings } from '../protocol/messages';
import { CODE_PATTERN, NO_SUCH_ROOM } from '../protocol/room-code';
import { RoomException, type RoomError } from '../protocol/room-error';

/** Opens a socket to a room through Colyseus. Each call rejects with a `RoomException`. */
export interface RoomClient {
  create(info: ClientInfo, settings: RoomSettings): Promise<Room>;
  join(code: string, info: ClientInfo): Promise<Room>;
}

/** The server sends its errors as JSON. Any other error means that it wasn't reached. */
function toRoomException({ message }: Error, url: string): RoomException {
  if (!message?.startsWith('{"code":')) {
    return new RoomException(
      'server-down',
      `No room server answers at ${url}. Check your connection, and try again.`,
    );
  }
  const error: RoomError = JSON.parse(message);
  return new RoomException(error.code, error.message, error.values);
}

/** Closes a socket without giving up the seat, and ignores whatever still arrives on it. */
export function closeSocket(room: Room): void {
  room.removeAllListeners();
  room.onMessage('*', () => {});
  room.connection.close();
}

export function createRoomClient(url: string): RoomClient {
  async function open(request: (client: Client) => Promise<Room>): Promise<Room> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), JOIN_TIMEOUT_MS);
    const { signal } = timeout;
    try {
      const client = new Client(url, {
        fetchFn: (input, init) => fetch(input, { ...init, credentials: 'omit' }),
      });
      // The SDK has read the page's own Colyseus login from localStorage. It isn't for our server.
      client.http.authToken = undefined;
      return await new Promise<Room>((resolve, reject) => {
        signal.onabort = () => reject(new Error('Timed out'));
        request(client).then((room) => {
          // The SDK's own reconnection gives up, and can't tell an ended room from a lost network.
          room.reconnection.enabled = false;
          if (signal.aborted) closeSocket(room);
          else resolve(room);
        }, reject);
      });
    } catch (error) {
      throw toRoomException(error as Error, url);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    create: (info, settings) => open((client) => client.create('snake', { ...info, ...settings })),
    async join(code, info) {
      if (!CODE_PATTERN.test(code)) throw new RoomException('no-such-room', NO_SUCH_ROOM);
      return open((client) => client.joinById(code, info));
    },
  };
}
