import { MAX_MEMBERS, PING_MS } from '../protocol/limits';
import type { ClientInfo, Send, ServerMessages } from '../protocol/messages';
import { parseName } from '../protocol/names';
import { RoomException } from '../protocol/room-error';
import type { Lobby } from './lobby';
import { isAbsent, type LobbyMember } from './lobby-member';
import { MemberKeys, OTHER_TAB, REMOVED } from './member-keys';

/** A page that hasn't pinged for this long is frozen, or its socket is dead. */
const UNRESPONSIVE_MS = 2.5 * PING_MS;

/** One client's socket. */
export interface ClientSocket {
  send: Send<ServerMessages>;
  /** Given a reason, the client is told it and doesn't reconnect. */
  close(reason?: RoomException): void;
}

/** A member who is connected, and what the server knows about their client. */
export interface ConnectedMember {
  member: LobbyMember;
  socket: ClientSocket;
  address: string;
  twists: ClientInfo['twists'];
  roundTripMs: number;
  pingedAt: number;
}

/** Ties the members of a lobby to their sockets. A member outlives any one socket. */
export class RoomMembers {
  private readonly connections = new Map<LobbyMember, ConnectedMember>();
  private readonly keys = new MemberKeys((member) => {
    const pingedAt = this.connections.get(member)?.pingedAt ?? -Infinity;
    return performance.now() - pingedAt < UNRESPONSIVE_MS;
  });

  constructor(
    private readonly lobby: Lobby,
    private readonly onRemove: (member: LobbyMember) => void,
  ) {}

  get connected(): ConnectedMember[] {
    return [...this.connections.values()];
  }

  /** Connects a client as the member that it was before, or else as a new one. */
  connect(given: ClientInfo, address: string, socket: ClientSocket): ConnectedMember {
    const info = { ...given, name: parseName(given.name) };
    const returning = this.keys.find(info);
    if (returning) {
      const reason = this.keys.isCurrent(returning, info.key) ? undefined : OTHER_TAB;
      this.connections.get(returning)?.socket.close(reason);
      if (!this.keys.hasName(returning, info.name)) this.lobby.rename(returning, info.name);
    } else {
      this.makeSpace();
    }
    const member = returning ?? this.lobby.add(info.name);
    const { twists } = info;
    const client = { member, socket, address, twists, roundTripMs: 0, pingedAt: performance.now() };
    member.awaySince = null;
    this.keys.remember(member, info);
    this.connections.set(member, client);
    return client;
  }

  disconnect(member: LobbyMember): void {
    this.connections.delete(member);
    member.awaySince = performance.now();
  }

  rename(member: LobbyMember, typed: string): void {
    const name = parseName(typed);
    this.lobby.rename(member, name);
    this.keys.rename(member, name);
  }

  /** Removes someone against their will. */
  kick(member: LobbyMember): void {
    const socket = this.connections.get(member)?.socket;
    this.keys.markRemoved(member);
    this.remove(member);
    socket?.close(REMOVED);
  }

  remove(member: LobbyMember): void {
    this.connections.delete(member);
    this.keys.forget(member);
    this.lobby.remove(member);
    this.onRemove(member);
  }

  /** A full room forgets the person who has been absent longest, unless that is its maker. */
  private makeSpace(): void {
    const { members } = this.lobby;
    if (members.length < MAX_MEMBERS) return;
    const [longestAbsent] = members
      .slice(1)
      .filter(isAbsent)
      .sort((a, b) => a.awaySince! - b.awaySince!);
    if (longestAbsent) return this.remove(longestAbsent);
    const message = `This room is full: it holds ${MAX_MEMBERS} people. Try later, or make a new room.`;
    throw new RoomException('room-full', message);
  }
}
