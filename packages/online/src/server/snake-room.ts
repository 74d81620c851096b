import { CloseCode, matchMaker, Room, ServerError, type Client } from '@colyseus/core';
import type { Engine } from '@snake/core';
import { randomInt } from 'node:crypto';
import { JOIN_TIMEOUT_MS, SEAT_KEPT_MS } from '../protocol/limits';
import type {
  ClientInfo,
  Handlers,
  Send,
  RoomSettings,
  ServerMessages,
  ClientMessages,
} from '../protocol/messages';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/room-code';
import { RoomException } from '../protocol/room-error';
import { createMessageRateLimit } from './message-rate-limit';
import type { ServerCapacity } from './capacity';
import { Lobby } from './lobby';
import type { Rules } from './rules';
import { messageSchemas, parseMessage } from './schemas';
import { RoomController, type Guest } from './room-controller';

/** The code of a Colyseus error whose message is a `RoomError` as JSON. */
const REFUSED = 400;
/** Colyseus's own clock need only be good enough to count messages by. */
const CLOCK_MS = 1000;

/** What the front door has checked, and passes on to a room. */
export interface JoinOptions {
  clientInfo: ClientInfo;
  address: string;
}

export interface CreateOptions extends JoinOptions {
  rules: Rules;
  rivals: RoomSettings['rivals'];
}

interface Visit {
  guest: Guest;
  address: string;
  /** The seat is always kept for this client: Colyseus keeps none for one that is half-way back. */
  firstClient: Client;
  /** It stays the same, since a new one could be lost on its way. */
  token: string;
  handlers: Handlers<ClientMessages>;
  spend(type: unknown): void;
}

async function drawCode(): Promise<string> {
  const draw = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]!;
  const code = Array.from({ length: CODE_LENGTH }, draw).join('');
  return (await matchMaker.getRoomById(code)) ? drawCode() : code;
}

function isMessageType(type: unknown): type is keyof ClientMessages {
  return typeof type === 'string' && Object.hasOwn(messageSchemas, type);
}

/** Connects a `RoomController` to Colyseus, which keeps the seats and brings back those who drop. */
export class SnakeRoom extends Room {
  override patchRate = CLOCK_MS;
  override seatReservationTimeout = JOIN_TIMEOUT_MS / 1000;
  private readonly visits = new Map<string, Visit>();
  private capacity!: ServerCapacity;
  private table!: RoomController;
  private idleTimer?: NodeJS.Timeout;

  override async onCreate({
    capacity,
    engine,
    rules,
    rivals,
    address,
  }: CreateOptions & { capacity: ServerCapacity; engine: Engine }): Promise<void> {
    this.capacity = capacity;
    this.roomId = await drawCode();
    capacity.addRoom(this, address);
    // Our own count comes first, as it says why. This one also counts Colyseus's own messages.
    this.maxMessagesPerSecond = 2 * capacity.limits.messagesPerSecond;
    const broadcast: Send<ServerMessages> = (type, message) => this.broadcast(type, message);
    this.table = new RoomController(engine, new Lobby(rules, rivals), broadcast, (error) =>
      this.fail(error),
    );
    this.idleTimer = setTimeout(() => this.endIfIdle(), capacity.limits.idleMs);
    this.onMessage('*', (client, type, message) => this.receive(client, type, message));
  }

  override onJoin(firstClient: Client, { clientInfo, address }: JoinOptions): void {
    const { capacity, table } = this;
    const { sessionId, reconnectionToken: token } = firstClient;
    // Someone who comes back is another client with the same session.
    const send: Send<ServerMessages> = (type, message) =>
      this.clients.get(sessionId)?.send(type, message);
    try {
      capacity.checkSpaceForPlayer(address);
      const guest = table.admit(clientInfo, send);
      const spend = createMessageRateLimit(capacity.limits.messagesPerSecond);
      const handlers = table.handlersFor(guest);
      this.visits.set(sessionId, { guest, address, firstClient, token, handlers, spend });
      capacity.count(address, 1);
      this.idleTimer?.refresh();
    } catch (error) {
      throw error instanceof RoomException
        ? new ServerError(REFUSED, JSON.stringify(error))
        : error;
    }
  }

  override onDrop(client: Client): void {
    const visit = this.visits.get(client.sessionId);
    if (!visit) return;
    // If they don't come back, Colyseus calls `onLeave`.
    this.allowReconnection(visit.firstClient, SEAT_KEPT_MS / 1000).catch(() => {});
    this.table.miss(visit.guest);
  }

  override onReconnect(client: Client): void {
    const { guest, firstClient, token } = this.visits.get(client.sessionId)!;
    client.reconnectionToken = token;
    firstClient.reconnectionToken = token;
    this.table.welcome(guest);
  }

  override onLeave({ sessionId }: Client): void {
    const visit = this.visits.get(sessionId);
    if (!visit) return;
    this.visits.delete(sessionId);
    this.capacity.count(visit.address, -1);
    this.table.dismiss(visit.guest);
  }

  override onDispose(): void {
    this.capacity.rooms.delete(this);
    this.table?.close();
    clearTimeout(this.idleTimer);
  }

  /** Tells everyone why, and closes the room. */
  end(refusal: RoomException): void {
    this.table.close();
    this.broadcast('closed', refusal.toJSON());
    void this.disconnect();
  }

  private receive(client: Client, type: unknown, message: unknown): void {
    const visit = this.visits.get(client.sessionId)!;
    try {
      visit.spend(type);
      if (!isMessageType(type)) {
        throw new RoomException('bad-message', 'The server knows no such message.');
      }
      this.handle(visit, type, message);
    } catch (error) {
      if (!(error instanceof RoomException)) return this.fail(error);
      const isFatal = error.reason === 'too-fast' || error.reason === 'bad-message';
      client.send(isFatal ? 'closed' : 'refused', error.toJSON());
      if (isFatal) this.kickClient(client.sessionId, CloseCode.CONSENTED);
    }
  }

  private handle<Type extends keyof ClientMessages>(
    { handlers }: Visit,
    type: Type,
    message: unknown,
  ): void {
    handlers[type](parseMessage(messageSchemas[type], message));
    if (type !== 'ping') this.idleTimer?.refresh();
  }

  private endIfIdle(): void {
    if (this.table.isPlaying) return void this.idleTimer?.refresh();
    this.end(
      new RoomException(
        'room-idle',
        'The room closed, as nothing was happening in it. Make a new one.',
      ),
    );
  }

  /** A twist's fault ends its own room, and no other. */
  private fail(error: unknown): void {
    console.error(error);
    this.end(
      new RoomException(
        'room-ended',
        "The room's game failed on the server. Make a new room, with other rules.",
      ),
    );
  }
}
