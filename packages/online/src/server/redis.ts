import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

class ClosingPresence extends RedisPresence {
  /** Colyseus asks Redis for leave to go, which never comes from one that is down. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

/** Fails if Redis isn't there now. If it goes away later, commands wait until it is back. */
export async function connectToRedis(
  url: string,
): Promise<{ presence: Presence; driver: MatchMakerDriver }> {
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: Error | undefined;
  redis.on('error', (error) => (cause = error));
  try {
    await redis.connect();
  } catch {
    redis.disconnect();
    // The URL may hold a password.
    const { host, port } = redis.options;
    throw new Error(`Can't use Redis at ${host}:${port}: ${cause?.message}`, { cause });
  }
  return { presence: new ClosingPresence(redis), driver: new RedisDriver(redis) };
}
