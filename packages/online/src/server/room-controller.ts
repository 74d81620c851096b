import type { Engine } from '@snake/core';
import { MIN_SNAKES } from '../protocol/limits';
import type { ClientInfo, ClientMessages, Rules, Send, ServerMessages } from '../protocol/messages';
import { isolateName } from '../protocol/names';
import { RoomException } from '../protocol/room-error';
import { startGameRunner, type GameRunner } from './game-runner';
import type { Lobby } from './lobby';
import type { LobbyMember } from './lobby-member';
import { RoomMembers, type ClientSocket, type ConnectedMember } from './room-members';
import { createRoomGame, findMismatchedTwist, parseRules } from './rules';
import { queueTask } from './task-queue';

/** A tick waits for half of the slowest player's round trip, and this much more for jitter. */
const GRACE_MARGIN_MS = 60;
/** So that one slow connection can't make the game lag for everyone. */
const MAX_GRACE_MS = 250;

/** The messages that may have to wait. Turns and pings never do. */
export type QueuedRequests = Omit<ClientMessages, 'turn' | 'ping'>;

type RequestHandlers = {
  [Type in keyof QueuedRequests]: (
    client: ConnectedMember,
    message: QueuedRequests[Type],
  ) => void | Promise<void>;
};

const MAKER_REQUESTS: (keyof QueuedRequests)[] = ['rules', 'rivals', 'start', 'stop', 'remove'];

/** The logic of one room: it applies its members' requests to the lobby, and runs its games. */
export class RoomController {
  private readonly members: RoomMembers;
  private runner: GameRunner | undefined;
  private gameCount = 0;
  private isStartQueued = false;
  private isClosed = false;
  private lastRosterJson = '';

  constructor(
    private readonly engine: Engine,
    private readonly lobby: Lobby,
    private readonly broadcast: Send<ServerMessages>,
    /** Called if a twist throws. */
    private readonly onError: (error: unknown) => void,
  ) {
    this.members = new RoomMembers(lobby, ({ id }) => this.runner?.abandon(id));
  }

  get isPlaying(): boolean {
    return this.runner?.isOver === false;
  }

  get isEmpty(): boolean {
    return this.lobby.members.length === 0;
  }

  /** Throws a `RoomException` if the client may not join. */
  join(info: ClientInfo, address: string, socket: ClientSocket): ConnectedMember {
    const { lobby } = this;
    const twist = findMismatchedTwist(this.engine, lobby.rules, info.twists);
    if (twist) {
      const message = `This room plays the twist "${twist}", which this page lacks or has in another version. Reload it, or open the maker's link.`;
      throw new RoomException('other-twists', message, { twist });
    }
    const client = this.members.connect(info, address, socket);
    lobby.markActive(client.member);
    socket.send('you', client.member.id);
    socket.send('rules', [lobby.rules, lobby.rulesNote]);
    this.runner?.restore(client.member.id);
    this.sendSnapshot(client);
    // The new socket needs the roster even if it hasn't changed.
    this.lastRosterJson = '';
    this.update();
    return client;
  }

  /** The client's socket has closed. Its member stays in the room. */
  drop({ member }: ConnectedMember): void {
    this.members.disconnect(member);
    this.runner?.substitute(member.id);
    this.update();
  }

  leave({ member }: ConnectedMember): void {
    this.members.remove(member);
    this.update();
  }

  close(): void {
    this.isClosed = true;
    this.runner?.dispose();
  }

  turn({ member }: ConnectedMember, [tick, direction]: ClientMessages['turn']): void {
    this.lobby.markActive(member);
    this.runner?.turn(member.id, tick, direction);
  }

  ping(client: ConnectedMember, [sentAt, roundTripMs]: ClientMessages['ping']): void {
    client.roundTripMs = roundTripMs;
    client.pingedAt = performance.now();
    client.socket.send('pong', [sentAt, performance.now()]);
  }

  /** Rejects with a `RoomException` if the request isn't allowed. */
  async request<Type extends keyof QueuedRequests>(
    client: ConnectedMember,
    type: Type,
    message: QueuedRequests[Type],
  ): Promise<void> {
    if (!this.lobby.members.includes(client.member)) return;
    this.lobby.markActive(client.member);
    if (MAKER_REQUESTS.includes(type) && !this.lobby.hasMakerRights(client.member)) {
      this.throwNotMaker();
    }
    await this.handlers[type](client, message);
    this.update();
  }

  /** Starts a game if everyone is ready, and sends the roster if it has changed. */
  update(): void {
    if (this.isClosed) return;
    const { lobby } = this;
    lobby.appointDeputy();
    const [someone] = this.members.connected;
    if (someone && !this.isPlaying && !this.isStartQueued && lobby.getPlayersIfAllReady()) {
      this.isStartQueued = true;
      this.queueGame(someone.address, () => lobby.getPlayersIfAllReady())
        .catch((error) => this.reportFailedStart(error))
        .finally(() => {
          this.isStartQueued = false;
          this.update();
        });
    }
    const roster = lobby.getRoster();
    const json = JSON.stringify(roster);
    if (json !== this.lastRosterJson) this.broadcast('roster', roster);
    this.lastRosterJson = json;
  }

  private readonly handlers: RequestHandlers = {
    ready: ({ member }, isReady) => this.lobby.setReady(member, isReady),
    name: ({ member }, name) => this.members.rename(member, name),
    rules: async ({ address }, [json, note]) => {
      this.setRules(await queueTask(address, () => parseRules(this.engine, json, note)), note);
    },
    rivals: (_, rivals) => {
      this.lobby.rivals = rivals;
      this.lobby.unreadyAll();
    },
    start: async ({ address }) => {
      if (this.isPlaying) return;
      if (!this.lobby.getReadyPlayers()) {
        const message = `A game needs ${MIN_SNAKES} snakes. Wait until more people are ready, or add rivals.`;
        throw new RoomException('too-few-players', message);
      }
      await this.queueGame(address, () => this.lobby.getReadyPlayers()).catch((error) =>
        this.reportFailedStart(error),
      );
    },
    sync: (client) => queueTask(client.address, () => this.sendSnapshot(client)),
    stop: () => this.runner?.stop(),
    remove: ({ member }, id) => {
      const { members, maker } = this.lobby;
      const target = members.find((other) => other.id === id);
      if (target === maker && member !== maker && maker?.awaySince === null) this.throwNotMaker();
      if (target) this.members.kick(target);
    },
  };

  private sendSnapshot({ socket, twists }: ConnectedMember): void {
    const snapshot = this.runner?.snapshot();
    // The rules may have changed since this game began, and let in a page that can't play it.
    if (!snapshot || findMismatchedTwist(this.engine, snapshot.replay.options, twists)) return;
    socket.send('snapshot', snapshot);
  }

  private throwNotMaker(): never {
    const { name } = this.lobby.maker!;
    const message = `Only the room's maker, ${isolateName(name)}, can do that.`;
    throw new RoomException('not-maker', message, { name });
  }

  private setRules(rules: Rules, note: string): void {
    for (const { member, twists } of this.members.connected) {
      const twist = findMismatchedTwist(this.engine, rules, twists);
      if (!twist) continue;
      const message = `${isolateName(member.name)}'s page lacks the twist "${twist}", or has another version. Leave it out.`;
      throw new RoomException('other-twists', message, { twist, name: member.name });
    }
    this.lobby.rules = rules;
    this.lobby.rulesNote = note;
    this.lobby.unreadyAll();
    this.broadcast('rules', [rules, note]);
  }

  /** The players are chosen when the task runs, since the lobby may change while it waits. */
  private queueGame(address: string, getPlayers: () => LobbyMember[] | undefined): Promise<void> {
    return queueTask(address, () => {
      const players = getPlayers();
      if (players && !this.isPlaying && !this.isClosed) this.startGame(players);
    });
  }

  private reportFailedStart(error: unknown): void {
    if (!(error instanceof RoomException)) return this.onError(error);
    this.lobby.cancelGame();
    this.broadcast('refused', error.toJSON());
  }

  private startGame(players: LobbyMember[]): void {
    const { engine, lobby, broadcast, onError } = this;
    const state = createRoomGame(engine, lobby.rules, lobby.getNextGame(players));
    const participants = lobby.beginGame(players);
    this.runner = startGameRunner({
      engine,
      number: ++this.gameCount,
      state,
      participants,
      rivals: lobby.rivals,
      getGraceMs: () => this.getGraceMs(),
      broadcast,
      onEnd: ({ winner }) => {
        lobby.endGame(participants, winner);
        this.update();
      },
      onError,
    });
    broadcast('snapshot', this.runner.snapshot());
  }

  private getGraceMs(): number {
    const players = this.members.connected.filter(({ member }) => member.role === 'playing');
    const slowest = Math.max(0, ...players.map(({ roundTripMs }) => roundTripMs));
    return Math.min(slowest / 2 + GRACE_MARGIN_MS, MAX_GRACE_MS);
  }
}
