import { LocalDriver, type IRoomCache } from '@colyseus/core';
import { KEY_SECONDS, PREFIX, type RedisConnection } from './connection';

const keyOf = (roomId: string): string => `${PREFIX}room:${roomId}`;

/**
 * Colyseus's list of rooms. This process's own rooms are kept in memory, so they can be joined
 * whatever happens to Redis. Redis holds a copy of each listing, for the other processes.
 */
export class RedisDriver extends LocalDriver {
  constructor(private readonly redis: RedisConnection) {
    super();
  }

  override async insert(room: IRoomCache): Promise<boolean> {
    const isNew = await super.insert(room);
    if (isNew) await this.write(room);
    return isNew;
  }

  override remove(roomId: string): boolean {
    const wasListed = super.remove(roomId);
    if (wasListed) void this.redis.attempt(this.redis.commands.del(keyOf(roomId)));
    return wasListed;
  }

  override async findOne(conditions: Partial<IRoomCache>): Promise<IRoomCache> {
    const { roomId } = conditions;
    if (!roomId || this.has(roomId)) return super.findOne(conditions);
    const json = await this.redis.attempt(this.redis.commands.get(keyOf(roomId)));
    return json ? JSON.parse(json) : undefined!;
  }

  /** Writes every listing again, which keeps it from expiring and restores it if Redis lost it. */
  refresh(): void {
    for (const room of this.rooms) void this.write(room);
  }

  private write(room: IRoomCache): Promise<unknown> {
    const json = JSON.stringify(room);
    return this.redis.attempt(this.redis.commands.set(keyOf(room.roomId), json, 'EX', KEY_SECONDS));
  }
}
