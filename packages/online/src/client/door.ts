import { Client, type Room } from '@colyseus/sdk';
import { ENTRY_MS } from '../protocol/limits';
import type { Greeting, Terms } from '../protocol/messages';
import { CODE_PATTERN, NO_SUCH_ROOM } from '../protocol/room-code';
import { Refusal, type RoomError } from '../protocol/room-error';

/** The ways into a room. Each fails with a `Refusal`. */
export interface Door {
  make(greeting: Greeting, terms: Terms): Promise<Room>;
  join(code: string, greeting: Greeting): Promise<Room>;
  comeBack(token: string): Promise<Room>;
}

/** The server words its refusals as JSON. Anything else means that it wasn't reached. */
function toRefusal({ message }: Error, url: string): Refusal {
  if (!message?.startsWith('{"code":')) {
    return new Refusal(
      'server-down',
      `No room server answers at ${url}. Check your connection, and try again.`,
    );
  }
  const error: RoomError = JSON.parse(message);
  return new Refusal(error.code, error.message);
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
        }, ENTRY_MS);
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
      if (!CODE_PATTERN.test(code)) throw new Refusal('no-such-room', NO_SUCH_ROOM);
      return enter((client) => client.joinById(code, greeting));
    },
    comeBack: (token) => enter((client) => client.reconnect(token)),
  };
}
