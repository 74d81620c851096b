import { LocalPresence } from '@colyseus/core';
import { PREFIX, type RedisConnection } from './connection';

type Listener = (message: unknown) => void;

/**
 * Carries Colyseus's messages between processes, such as a request for a seat in another's room.
 * Colyseus's own class passes Redis's errors to callers that don't catch them, which ends the process.
 */
export class RedisPresence extends LocalPresence {
  constructor(private readonly redis: RedisConnection) {
    super();
    redis.subscriber.on('message', (channel: string, json: string) =>
      this.subscriptions.emit(channel.slice(PREFIX.length), JSON.parse(json)),
    );
  }

  override async subscribe(topic: string, listener: Listener): Promise<Awaited<this>> {
    const subscribed = super.subscribe(topic, listener);
    await this.redis.attempt(this.redis.subscriber.subscribe(PREFIX + topic));
    return subscribed;
  }

  override unsubscribe(topic: string, listener?: Listener): this {
    super.unsubscribe(topic, listener);
    if (this.subscriptions.listenerCount(topic) === 0) {
      void this.redis.attempt(this.redis.subscriber.unsubscribe(PREFIX + topic));
    }
    return this;
  }

  override publish(topic: string, message: unknown): this {
    void this.redis.attempt(this.redis.commands.publish(PREFIX + topic, JSON.stringify(message)));
    return this;
  }

  /** Subscribes to every topic again, since Redis forgets them when a connection closes. */
  refresh(): void {
    const channels = this.subscriptions.eventNames().map((topic) => PREFIX + String(topic));
    if (channels.length) void this.redis.attempt(this.redis.subscriber.subscribe(...channels));
  }
}
