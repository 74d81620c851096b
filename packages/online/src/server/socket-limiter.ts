import { ipKeyGenerator } from 'express-rate-limit';
import type { Socket } from 'node:net';
import type { ServerLimits } from './limits';

/** A player has one socket for the room, and for a few seconds up to two for HTTP requests. */
const SOCKETS_PER_PLAYER = 3;
const SPARE_SOCKETS = 50;

/** Open sockets that count towards one limit. */
class SocketGroup {
  readonly all = new Set<Socket>();
  /** Those that aren't in a room, oldest first. */
  readonly waiting = new Set<Socket>();

  add(socket: Socket): void {
    this.all.add(socket);
    this.waiting.add(socket);
  }

  delete(socket: Socket): void {
    this.all.delete(socket);
    this.waiting.delete(socket);
  }
}

/**
 * Limits a server's TCP sockets, in total and for each address. Past a limit it closes the oldest
 * socket that isn't in a room. If it refused the newest, idle connections could keep everyone out.
 */
export class SocketLimiter {
  private readonly total = new SocketGroup();
  private readonly byAddress = new Map<string, SocketGroup>();
  private readonly addresses = new WeakMap<Socket, string>();

  constructor(
    private readonly limits: ServerLimits,
    /** Behind a proxy every socket has the proxy's address, so only the total is limited. */
    private readonly isBehindProxy: boolean,
  ) {}

  add(socket: Socket): void {
    const address = ipKeyGenerator(socket.remoteAddress ?? '');
    const group = this.byAddress.get(address) ?? new SocketGroup();
    this.byAddress.set(address, group);
    this.addresses.set(socket, address);
    group.add(socket);
    this.total.add(socket);
    socket.once('close', () => this.remove(socket));

    if (!this.isBehindProxy) this.enforce(group, this.limits.connectionsPerAddress);
    this.enforce(this.total, this.limits.connections);
  }

  /** Marks a socket as a player's, so that it is never closed to make space. */
  protect(socket: Socket): void {
    this.total.waiting.delete(socket);
    this.byAddress.get(this.addresses.get(socket)!)?.waiting.delete(socket);
  }

  destroyAll(): void {
    for (const socket of this.total.all) socket.destroy();
  }

  private enforce({ all, waiting }: SocketGroup, maxPlayers: number): void {
    const [oldest] = waiting;
    if (!oldest || all.size <= maxPlayers * SOCKETS_PER_PLAYER + SPARE_SOCKETS) return;
    this.remove(oldest);
    oldest.destroy();
  }

  private remove(socket: Socket): void {
    const address = this.addresses.get(socket)!;
    const group = this.byAddress.get(address);
    this.total.delete(socket);
    group?.delete(socket);
    if (group?.all.size === 0) this.byAddress.delete(address);
  }
}
