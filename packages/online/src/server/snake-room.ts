import { CloseCode, matchMaker, Room, ServerError, type Client } from '@colyseus/core';
import type { Engine } from '@snake/core';
import { randomInt } from 'node:crypto';
import { JOIN_TIMEOUT_MS } from '../protocol/limits';
import type { ClientInfo, RoomSettings, Rules } from '../protocol/messages';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/room-code';
import { RoomException } from '../protocol/room-error';
import type { ServerCapacity } from './capacity';
import { Lobby } from './lobby';
import { createMessageRateLimit } from './message-rate-limit';
import { RoomController, type QueuedRequests } from './room-controller';
import type { ClientSocket, ConnectedMember } from './room-members';
import { messageSchemas, parseMessage } from './schemas';

/** The code of a Colyseus error whose message is a `RoomError` as JSON. */
const REFUSED = 400;
/** How often a room checks its timeouts. Colyseus's own clock needs no finer steps either. */
const CLOCK_MS = 1000;
/** A client's requests wait behind its own new rules. Each may hold the largest rules in memory. */
const MAX_WAITING_REQUESTS = 32;

/** What the HTTP API has validated, and passes on to a room. */
export interface JoinOptions {
  clientInfo: ClientInfo;
  address: string;
}

export interface CreateOptions extends JoinOptions {
  rules: Rules;
  rivals: RoomSettings['rivals'];
}

/** The state of one open socket. */
interface SocketState {
  connected: ConnectedMember;
  countMessage(type: unknown): void;
  /** Settles once all of its requests so far have been handled. */
  lastRequest: Promise<void>;
  waitingRequests: number;
}

async function createUnusedCode(): Promise<string> {
  const pickCharacter = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]!;
  const code = Array.from({ length: CODE_LENGTH }, pickCharacter).join('');
  return (await matchMaker.getRoomById(code)) ? createUnusedCode() : code;
}

function isQueuedRequest(type: unknown): type is keyof QueuedRequests {
  return typeof type === 'string' && Object.hasOwn(messageSchemas, type);
}

/** Connects a `RoomController` to Colyseus's sockets, validates messages, and closes an idle room. */
export class SnakeRoom extends Room {
  override patchRate = CLOCK_MS;
  override seatReservationTimeout = JOIN_TIMEOUT_MS / 1000;
  private readonly sockets = new Map<Client, SocketState>();
  private capacity!: ServerCapacity;
  private controller!: RoomController;
  private activeAt = performance.now();
  private timer?: NodeJS.Timeout;

  override async onCreate(
    options: CreateOptions & { capacity: ServerCapacity; engine: Engine },
  ): Promise<void> {
    const { capacity, engine, rules, rivals, address } = options;
    this.capacity = capacity;
    this.roomId = await createUnusedCode();
    capacity.addRoom(this, address);
    // Our own limit is reached first, and gives a reason. This one counts Colyseus's messages too.
    this.maxMessagesPerSecond = 2 * capacity.limits.messagesPerSecond;
    this.controller = new RoomController(
      engine,
      new Lobby(rules, rivals),
      (type, message) => this.broadcast(type, message),
      (error) => this.fail(error),
    );
    this.timer = setInterval(() => this.checkTimeouts(), CLOCK_MS);
    this.onMessage('*', (client, type, message) => {
      try {
        this.receive(client, type, message);
      } catch (error) {
        this.handleError(client, error);
      }
    });
  }

  override onJoin(client: Client, { clientInfo, address }: JoinOptions): void {
    const { capacity } = this;
    const socket: ClientSocket = {
      send: (type, message) => client.send(type, message),
      close: (reason) => {
        this.forget(client);
        this.kick(client, reason);
      },
    };
    try {
      capacity.checkSpaceForPlayer(address);
      this.sockets.set(client, {
        connected: this.controller.join(clientInfo, address, socket),
        countMessage: createMessageRateLimit(capacity.limits.messagesPerSecond),
        lastRequest: Promise.resolve(),
        waitingRequests: 0,
      });
    } catch (error) {
      throw error instanceof RoomException
        ? new ServerError(REFUSED, JSON.stringify(error))
        : error;
    }
    capacity.count(address, 1);
    this.activeAt = performance.now();
    // Colyseus would close the room with its last socket, though its members may return.
    this.autoDispose = false;
  }

  override onLeave(client: Client, code?: number): void {
    const connected = this.forget(client);
    if (connected && code === CloseCode.CONSENTED) this.controller.leave(connected);
    else if (connected) this.controller.drop(connected);
    if (this.controller.isEmpty) this.autoDispose = true;
  }

  override onDispose(): void {
    this.capacity.rooms.delete(this);
    this.controller?.close();
    clearInterval(this.timer);
  }

  /** Tells everyone why, and closes the room. */
  end(reason: RoomException): void {
    this.controller.close();
    clearInterval(this.timer);
    this.broadcast('closed', reason.toJSON());
    void this.disconnect();
  }

  private forget(client: Client): ConnectedMember | undefined {
    const connected = this.sockets.get(client)?.connected;
    this.sockets.delete(client);
    if (connected) this.capacity.count(connected.address, -1);
    return connected;
  }

  private kick(client: Client, reason?: RoomException): void {
    if (reason) client.send('closed', reason.toJSON());
    this.kickClient(client.sessionId, CloseCode.CONSENTED);
  }

  private receive(client: Client, type: unknown, message: unknown): void {
    const { controller } = this;
    const state = this.sockets.get(client);
    if (!state) return;
    const { connected } = state;
    state.countMessage(type);
    if (type === 'ping')
      return controller.ping(connected, parseMessage(messageSchemas.ping, message));
    this.activeAt = performance.now();
    if (type === 'turn')
      return controller.turn(connected, parseMessage(messageSchemas.turn, message));
    if (!isQueuedRequest(type)) {
      throw new RoomException('bad-message', "The server doesn't know this type of message.");
    }
    this.queueRequest(client, state, type, message);
  }

  /** New rules take time to check, and a "ready" that was sent after them must not overtake them. */
  private queueRequest<Type extends keyof QueuedRequests>(
    client: Client,
    state: SocketState,
    type: Type,
    given: unknown,
  ): void {
    const message = parseMessage(messageSchemas[type], given) as QueuedRequests[Type];
    if (state.waitingRequests === MAX_WAITING_REQUESTS) {
      const text = 'The server is still handling your earlier requests. Try again soon.';
      throw new RoomException('server-full', text);
    }
    state.waitingRequests++;
    state.lastRequest = state.lastRequest
      .then(() => this.controller.request(state.connected, type, message))
      .catch((error) => this.handleError(client, error))
      .finally(() => state.waitingRequests--);
  }

  private handleError(client: Client, error: unknown): void {
    if (!(error instanceof RoomException)) return this.fail(error);
    if (error.reason === 'too-fast' || error.reason === 'bad-message') this.kick(client, error);
    else client.send('refused', error.toJSON());
  }

  private checkTimeouts(): void {
    const { controller } = this;
    if (controller.isPlaying) this.activeAt = performance.now();
    if (performance.now() - this.activeAt >= this.capacity.limits.idleMs) {
      const message = 'The room closed, because nothing was happening in it. Make a new one.';
      return this.end(new RoomException('room-idle', message));
    }
    controller.update();
  }

  /** An error in a twist ends its own room, and no other. */
  private fail(error: unknown): void {
    console.error(error);
    const message = "The room's game failed on the server. Make a new room, with other rules.";
    this.end(new RoomException('room-ended', message));
  }
}
