import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisConnection, REFRESH_MS } from './connection';
import { RedisDriver } from './driver';
import { RedisPresence } from './presence';

/** Where Colyseus's matchmaker lists rooms, and how it sends messages to them. */
export interface MatchmakerBackend {
  driver: MatchMakerDriver;
  presence: Presence;
  /** Whether every room can be found now, in whichever process it is. */
  checkHealth(): Promise<boolean>;
  close(): Promise<void>;
}

/** Rejects if Redis can't be used now. A later failure only shows in `checkHealth`. */
export async function createRedisBackend(url: string): Promise<MatchmakerBackend> {
  const redis = new RedisConnection(url);
  await redis.open();
  const driver = new RedisDriver(redis);
  const presence = new RedisPresence(redis);
  const timer = setInterval(() => {
    void redis.checkHealth();
    presence.refresh();
    driver.refresh();
  }, REFRESH_MS);

  return {
    driver,
    presence,
    checkHealth: () => redis.checkHealth(),
    async close() {
      clearInterval(timer);
      // Redis answers in order, so this waits until the ended rooms' listings are deleted.
      await redis.checkHealth();
      redis.close();
    },
  };
}
