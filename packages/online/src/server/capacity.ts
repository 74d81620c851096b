import { Refusal } from '../protocol/room-error';
import type { ServerLimits } from './limits';

/** Counts one server's rooms and players, and refuses any past its limits. */
export class ServerCapacity {
  readonly rooms = new Set<{ end(refusal: Refusal): void }>();
  private readonly addresses = new Map<string, number>();
  private connections = 0;

  constructor(readonly limits: ServerLimits) {}

  checkSpaceForRoom(): void {
    if (this.rooms.size < this.limits.rooms) return;
    throw new Refusal(
      'server-full',
      'The server has all the rooms that it can hold. Try again soon.',
    );
  }

  checkSpaceForPlayer(address: string): void {
    if (this.connections >= this.limits.connections) {
      throw new Refusal(
        'server-full',
        'The server has all the players that it can hold. Try again soon.',
      );
    }
    if ((this.addresses.get(address) ?? 0) >= this.limits.connectionsPerAddress) {
      throw new Refusal(
        'server-full',
        'Too many players come from your address. Close a tab, and try again.',
      );
    }
  }

  count(address: string, change: 1 | -1): void {
    this.connections += change;
    const count = (this.addresses.get(address) ?? 0) + change;
    if (count) this.addresses.set(address, count);
    else this.addresses.delete(address);
  }
}
