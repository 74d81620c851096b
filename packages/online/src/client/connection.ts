import { CloseCode, type Room } from '@colyseus/sdk';
import { SEAT_KEPT_MS } from '../protocol/limits';
import type {
  ClientInfo,
  Handlers,
  Send,
  RoomSettings,
  ServerMessages,
  ClientMessages,
} from '../protocol/messages';
import { RoomException, type RoomError } from '../protocol/room-error';
import { createDoor } from './room-client';
import { createSeatMemory } from './seat-memory';

const RETRY_MS = 1000;
const PASSING: readonly string[] = ['server-down', 'too-fast'];

export interface LineOptions {
  url: string;
  /** Without one, a room is made. */
  code: string | undefined;
  greeting(): ClientInfo;
  terms(): RoomSettings;
  handlers: Omit<Handlers<ServerMessages>, 'closed'>;
  onOpen(code: string): void;
  onDrop(): void;
  onClose(error: RoomError): void;
}

/** A connection to one room, which mends itself. What is sent while it is down is lost. */
export interface Line {
  send: Send<ClientMessages>;
  /** Gives up on a socket that has gone silent, and opens another. */
  redial(): void;
  /** Gives up the seat. */
  leave(): void;
}

/** For a way in that has another behind it. */
function unlessNoRoom(refusal: RoomException): undefined {
  if (refusal.reason !== 'no-such-room') throw refusal;
}

export function openLine(options: LineOptions): Line {
  const { url, greeting, handlers } = options;
  const door = createDoor(url);
  const memory = createSeatMemory(url, options.code, () => greeting().name);
  let { code } = options;
  let token: string | undefined;
  let room: Room | undefined;
  let hasLeft = false;
  // A turn of the event loop later, so that StrictMode's trial mount makes no room.
  let timer = setTimeout(dial, 0);

  /** Someone whose seat has gone comes in as a newcomer. */
  async function enter(): Promise<Room> {
    const known = token ?? memory.recall();
    const back = known && (await door.comeBack(known).catch(unlessNoRoom));
    if (back) return back;
    return code === undefined
      ? door.make(greeting(), options.terms())
      : door.join(code, greeting());
  }

  function dial(giveUpAt = 0): void {
    enter().then(adopt, (refusal: RoomException) => {
      if (hasLeft) return;
      if (PASSING.includes(refusal.reason) && performance.now() < giveUpAt) {
        timer = setTimeout(() => dial(giveUpAt), RETRY_MS);
      } else if (token && refusal.reason === 'no-such-room') {
        close({ code: 'room-ended', message: 'The room has ended. Make a new one.' });
      } else {
        close(refusal.toJSON());
      }
    });
  }

  function adopt(entered: Room): void {
    room = entered;
    // The SDK's own retries can't tell a room that has ended from a network that is down.
    room.reconnection.enabled = false;
    if (hasLeft) return leave();
    code = room.roomId;
    token = room.reconnectionToken;
    memory.keep(token);
    room.onLeave(answerClosing);
    room.onMessage('closed', close);
    for (const [type, handle] of Object.entries(handlers)) room.onMessage<never>(type, handle);
    options.onOpen(code);
  }

  function letGo(): Room | undefined {
    const last = room;
    room = undefined;
    last?.removeAllListeners();
    last?.onMessage('*', () => {});
    return last;
  }

  function redial(): void {
    if (!room) return;
    letGo()!.connection.close();
    options.onDrop();
    dial(performance.now() + SEAT_KEPT_MS);
  }

  function answerClosing(reason: number): void {
    // A copy of this tab has come in with the token. Taking the seat back would never end.
    if (reason === CloseCode.WITH_ERROR) {
      token = undefined;
      memory.forget();
    }
    redial();
  }

  function leave(): void {
    hasLeft = true;
    clearTimeout(timer);
    memory.forget();
    const last = letGo();
    if (last?.connection.isOpen) void last.leave();
  }

  function close(error: RoomError): void {
    leave();
    options.onClose(error);
  }

  return {
    send(type, message) {
      if (room?.connection.isOpen) room.send(type, message);
      // A seat is remembered by its name.
      if (type === 'name' && token) memory.keep(token);
    },
    redial,
    leave,
  };
}
