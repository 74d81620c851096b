import { RoomException } from '../protocol/room-error';
import type { ServerLimits } from './limits';

interface OpenRoom {
  end(reason: RoomException): void;
}

function throwServerFull(message: string): never {
  throw new RoomException('server-full', message);
}

/** Counts one server's rooms and players, and refuses any past its limits. */
export class ServerCapacity {
  /** Each room, with the address of the player who made it. */
  readonly rooms = new Map<OpenRoom, string>();
  private readonly playersByAddress = new Map<string, number>();
  private players = 0;

  constructor(readonly limits: ServerLimits) {}

  checkSpaceForRoom(address: string): void {
    if (this.rooms.size >= this.limits.rooms) {
      throwServerFull('The server has all the rooms that it can hold. Try again soon.');
    }
    const fromAddress = [...this.rooms.values()].filter((maker) => maker === address);
    if (fromAddress.length >= this.limits.roomsPerAddress) {
      throwServerFull('Too many rooms were made from your address. Join one, or try again later.');
    }
  }

  /** Throws if there is no space for the room. */
  addRoom(room: OpenRoom, makerAddress: string): void {
    this.checkSpaceForRoom(makerAddress);
    this.rooms.set(room, makerAddress);
  }

  checkSpaceForPlayer(address: string): void {
    if (this.players >= this.limits.connections) {
      throwServerFull('The server has all the players that it can hold. Try again soon.');
    }
    if ((this.playersByAddress.get(address) ?? 0) >= this.limits.connectionsPerAddress) {
      throwServerFull('Too many players come from your address. Close a tab, and try again.');
    }
  }

  /** Records that a player has connected (1) or disconnected (-1). */
  count(address: string, change: 1 | -1): void {
    this.players += change;
    const count = (this.playersByAddress.get(address) ?? 0) + change;
    if (count) this.playersByAddress.set(address, count);
    else this.playersByAddress.delete(address);
  }
}
