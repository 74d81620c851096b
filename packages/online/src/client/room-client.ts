import { Client, type Room } from '@colyseus/sdk';
import { JOIN_TIMEOUT_MS } from '../protocol/limits';
import type { ClientInfo, RoomSettings } from '../protocol/messages';
import { CODE_PATTERN, NO_SUCH_ROOM } from '../protocol/room-code';
import { RoomException, type RoomError } from '../protocol/room-error';

/** The ways into a room. Each fails with a `RoomException`. */
export interface Door {
  make(greeting: ClientInfo, terms: RoomSettings): Promise<Room>;
  join(code: string, greeting: ClientInfo): Promise<Room>;
  comeBack(token: string): Promise<Room>;
}

/** The server words its refusals as JSON. Anything else means that it wasn't reached. */
function toRefusal({ message }: Error, url: string): RoomException {
  if (!message?.startsWith('{"code":')) {
    return new RoomException(
      'server-down',
      `No room server answers at ${url}. Check your connection, and try again.`,
    );
  }
  const error: RoomError = JSON.parse(message);
  return new RoomException(error.code, error.message);
}

export function createDoor(url: string): Door {
  async function enter(ask: (client: Client) => Promise<Room>): Promise<Room> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const entering = ask(
        new Client(url, {
          fetchFn: (input, init) => fetch(input, { ...init, credentials: 'omit' }),
        }),
      );
      return await new Promise<Room>((resolve, reject) => {
        entering.then(resolve, reject);
        timer = setTimeout(() => {
          reject(new Error('No answer'));
          entering.then((late) => late.leave(), reject);
        }, JOIN_TIMEOUT_MS);
      });
    } catch (error) {
      throw toRefusal(error as Error, url);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    make: (greeting, terms) => enter((client) => client.create('snake', { ...greeting, ...terms })),
    async join(code, greeting) {
      if (!CODE_PATTERN.test(code)) throw new RoomException('no-such-room', NO_SUCH_ROOM);
      return enter((client) => client.joinById(code, greeting));
    },
    comeBack: (token) => enter((client) => client.reconnect(token)),
  };
}
