import { Redis, type RedisOptions } from 'ioredis';
import { randomUUID } from 'node:crypto';

/** Every key and channel begins with this, so a Redis user needs access to nothing else. */
export const PREFIX = 'snake:';
/** How often a process checks Redis, and writes its room listings again. */
export const REFRESH_MS = 2000;
/** A key that isn't refreshed expires, so a process that dies leaves nothing behind. */
export const KEY_SECONDS = 30;

const RECONNECT_MS = 500;
const TIMEOUT_MS = 2000;
/** After a failure, the other processes need this long to reconnect and list their rooms again. */
const RECOVERY_MS = RECONNECT_MS + 2 * REFRESH_MS;

/** Commands fail at once while Redis is down. By default they would be queued until it is back. */
const CLIENT_OPTIONS: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: TIMEOUT_MS,
  socketTimeout: TIMEOUT_MS,
  retryStrategy: () => RECONNECT_MS,
  // A failure of ioredis's own attempt is an unhandled rejection. `RedisPresence` does it instead.
  autoResubscribe: false,
};

/** One process's two Redis clients, and whether Redis has been working lately. */
export class RedisConnection {
  readonly commands: Redis;
  /** A client that has subscribed can run no other commands. */
  readonly subscriber: Redis;
  private readonly testKey = `${PREFIX}health:${randomUUID()}`;
  private isOpen = false;
  private failedAt = -Infinity;
  private startError?: Error;

  constructor(url: string) {
    this.commands = new Redis(url, CLIENT_OPTIONS);
    this.subscriber = this.commands.duplicate();
    for (const client of [this.commands, this.subscriber]) {
      client.on('error', (error) => this.recordFailure(error));
      client.on('close', () => this.recordFailure(new Error('The connection closed')));
    }
  }

  /** Connects, and throws an error that names the cause if the server can't use this Redis. */
  async open(): Promise<void> {
    try {
      await Promise.all([this.commands.connect(), this.subscriber.connect()]);
      // ioredis only emits an error for a database that doesn't exist, and goes on with number 0.
      if (this.startError) throw this.startError;
      await this.testCommands();
      this.isOpen = true;
    } catch (error) {
      const cause = this.startError ?? (error as Error);
      this.close();
      throw new Error(`Can't use Redis at ${this.address}: ${cause.message}`, { cause: error });
    }
  }

  close(): void {
    this.isOpen = false;
    this.commands.disconnect();
    this.subscriber.disconnect();
  }

  /** Waits for a command. If it fails, records that and returns `undefined`, so it never rejects. */
  attempt<Reply>(command: Promise<Reply>): Promise<Reply | undefined> {
    return command.catch((error) => void this.recordFailure(error));
  }

  /** Tests Redis now. `true` means that every process's rooms can be found through it. */
  async checkHealth(): Promise<boolean> {
    if ((await this.attempt(this.testCommands())) === false) {
      this.recordFailure(new Error('It has lost its data'));
    }
    return !this.hasFailedLately;
  }

  /** Tries each kind of command that the server uses. Returns whether the last test's key was kept. */
  private async testCommands(): Promise<boolean> {
    const { commands, subscriber, testKey } = this;
    const [oldValue] = await Promise.all([
      commands.get(testKey),
      commands.set(testKey, 'ok', 'EX', KEY_SECONDS),
      commands.del(`${testKey}:unused`),
      commands.publish(testKey, 'null'),
      subscriber.subscribe(testKey),
    ]);
    return oldValue !== null;
  }

  private recordFailure(error: Error): void {
    if (!this.isOpen) {
      this.startError ??= error;
      return;
    }
    // One line for each outage, however many commands fail during it.
    if (!this.hasFailedLately) {
      console.error(`Redis at ${this.address} failed, and games go on: ${error.message}`);
    }
    this.failedAt = performance.now();
  }

  private get hasFailedLately(): boolean {
    return performance.now() - this.failedAt < RECOVERY_MS;
  }

  /** For messages, since the URL may hold a password. */
  private get address(): string {
    const { host, port } = this.commands.options;
    return `${host}:${port}`;
  }
}
